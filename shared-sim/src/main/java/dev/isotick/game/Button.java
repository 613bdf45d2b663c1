package dev.isotick.game;

import dev.isotick.internal.rules.InputLanes;
import dev.isotick.world.Player;

/** A button. However short a tap is, and however late it arrives, it is one press. */
public final class Button extends Input {
    final InputLanes.Lane down;
    final InputLanes.Lane press;

    Button(InputLanes lanes, String name) {
        super(name);
        down = lanes.add(name + ".held", 0, 1, InputLanes.Fill.HELD);
        press = lanes.add(name + ".pressed", 0, 1, InputLanes.Fill.PRESS);
    }

    /** Returns whether a player has it down on this tick. */
    public boolean held(Player player) {
        return read(player, down) != 0 || pressed(player);
    }

    /** Returns whether a player pushed it down on this tick. */
    public boolean pressed(Player player) {
        return read(player, press) != 0;
    }
}
