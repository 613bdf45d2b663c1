package dev.isotick.internal.match;

import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.Presence;

/** Whoever is in a seat: a person on a connection, or the computer. */
public interface Occupant {
    String name();

    boolean isComputer();

    default Identity identity() {
        return Identity.GUEST;
    }

    default Presence presence() {
        return Presence.HERE;
    }

    /** Adds this seat's input and actions to the frame of the world's next tick. */
    void play(Simulation simulation, Frame frame);
}
