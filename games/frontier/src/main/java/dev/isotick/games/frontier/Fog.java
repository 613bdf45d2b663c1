package dev.isotick.games.frontier;

import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.math.Vec3;
import dev.isotick.world.Player;
import dev.isotick.world.Sight;
import dev.isotick.world.World;

/**
 * What the host lets a player know of. Most things must be in the light of the player's lantern. Another ranger's own
 * lantern shows from anywhere in scope, unless a thicket covers it.
 */
public final class Fog implements Sight {
    /** For how long a shot gives away a ranger in a thicket. */
    public static final int GIVEN_AWAY_TICKS = 60;

    /** How far past the light things are sent, since a walker is ahead of where the host last saw them. */
    static final int MARGIN = 2;

    private static final int ARMS_LENGTH = Fix.of(3);

    private final Frontier game;

    Fog(Frontier game) {
        this.game = game;
    }

    @Override
    public boolean sees(World world, Player viewer, int entity) {
        if (game.satchel.contains(world, entity)) {
            return true;
        }
        Vec3 eye = viewer.viewpoint();
        int distance = Vec2.distance(eye.x(), eye.y(), game.pos.x(world, entity), game.pos.y(world, entity));
        if (game.ranger.contains(world, entity)) {
            return distance < ARMS_LENGTH || !isHidden(game, world, entity);
        }
        return distance < Fix.of(Lantern.range(game.level(viewer)) + MARGIN)
                && (!game.glowcap.contains(world, entity) || world.tick() >= game.readyAt.get(world, entity));
    }

    static boolean isHidden(Frontier game, World world, int ranger) {
        return world.tick() - game.firedAt.get(world, ranger) > GIVEN_AWAY_TICKS
                && Land.inThicket(game.pos.get(world, ranger));
    }
}
