package dev.isotick.view;

import dev.isotick.game.Event;

/** One event that happened, or is predicted to. It is the same object when it is confirmed or cancelled. */
public interface EventView extends Values {
    /** Returns whether it is of a kind. */
    boolean is(Event event);

    /** Returns the id that it was emitted about, or {@code World.NONE}. */
    int subject();

    /** Returns the tick that emitted it. */
    int tick();
}
