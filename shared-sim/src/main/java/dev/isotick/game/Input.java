package dev.isotick.game;

import dev.isotick.internal.rules.InputLanes;
import dev.isotick.world.Player;
import dev.isotick.world.WorldAccess;

/** Something that a player holds. Each seat has one value of it on each tick, within its declared range. */
public abstract class Input {
    private final String name;

    Input(String name) {
        this.name = name;
    }

    /** Returns the name that it was declared with. */
    public final String name() {
        return name;
    }

    static int read(Player player, InputLanes.Lane lane) {
        return WorldAccess.store(player.world()).get(player.id(), lane.field());
    }
}
