package dev.isotick.page;

import dev.isotick.game.Pad;
import dev.isotick.view.View;

/** Code that works a pad from the devices. */
@FunctionalInterface
public interface Controller {
    /** Sets the pad, given what the player is looking at. */
    void update(Devices devices, View view, Pad pad);
}
