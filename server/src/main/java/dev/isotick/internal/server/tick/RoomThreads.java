package dev.isotick.internal.server.tick;

import java.util.concurrent.Executor;

/** The threads that rooms run on. */
public interface RoomThreads {
    /** One room's way to its thread. What it executes runs between the room's ticks. */
    interface Slot extends Executor {
        /** Returns where the room's connections put their writes. */
        WriteBatch writes();

        /** Starts to poll a room, whenever that is busy. */
        void run(Tickable room);
    }

    Slot newSlot();

    /** Returns whether one more room would slow the others down. */
    boolean isOverloaded();
}
