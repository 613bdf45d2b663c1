package dev.isotick.games.ledges;

import dev.isotick.games.ledges.Ledges.Team;
import dev.isotick.level.MapObject;
import dev.isotick.level.TileMap;
import dev.isotick.math.Vec2;
import dev.isotick.space.TileGrid;
import dev.isotick.space.TileGrid.Cell;
import java.util.List;

/** What the rules take from the map. It is looked up as the map loads, so a mistake there shows before any match. */
public record Level(
        TileGrid ground, TileGrid spikes, List<MapObject> gemSpots, MapObject middle, MapObject ember, MapObject tide) {
    static Level of(TileMap map) {
        return new Level(
                map.layer("ground")
                        .grid(tile -> tile.type().equals("ledge") ? Cell.ONE_WAY : Cell.SOLID)
                        .openAbove(),
                map.layer("spikes").grid().openAbove(),
                map.objects("gem"),
                map.object("middle"),
                map.object("ember"),
                map.object("tide"));
    }

    /** Returns where a team starts. Those with none start in the middle. */
    public MapObject camp(Team team) {
        return team == Team.EMBER ? ember : team == Team.TIDE ? tide : middle;
    }

    Team campAt(Vec2 at) {
        return ember.contains(at.x(), at.y()) ? Team.EMBER : tide.contains(at.x(), at.y()) ? Team.TIDE : Team.NONE;
    }
}
