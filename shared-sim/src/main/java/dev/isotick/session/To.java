package dev.isotick.session;

import dev.isotick.internal.messages.MessageFrame;
import dev.isotick.internal.store.Layout;
import org.jspecify.annotations.Nullable;

/** Whom a message is for. */
public final class To {
    /** The host alone. */
    public static final To HOST = new To(MessageFrame.HOST);

    /** Everyone but the sender: players, spectators and the host. */
    public static final To OTHERS = new To(MessageFrame.OTHERS);

    /** Everyone, the sender included, so that all see the same order. */
    public static final To ALL = new To(MessageFrame.ALL);

    final int address;

    To(int address) {
        this.address = address;
    }

    /** Returns the person in a seat. */
    public static To seat(int seat) {
        if (seat < 0 || seat >= Layout.MAX_SEATS) {
            throw new IllegalArgumentException("there is no seat " + seat);
        }
        return new To(seat);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof To to && to.address == address;
    }

    @Override
    public int hashCode() {
        return address;
    }
}
