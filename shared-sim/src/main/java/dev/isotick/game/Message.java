package dev.isotick.game;

import dev.isotick.internal.rules.MessageKind;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;

/** A kind of message: something said outside the simulation, such as chat. It is never replayed, and changes no world. */
public final class Message {
    private final MessageKind kind;

    Message(MessageKind kind) {
        this.kind = kind;
    }

    /** Returns the name that it was declared with. */
    public String name() {
        return kind.shape.name;
    }

    /** Has it sent once, in up to 864 bytes, so that it may be lost. Otherwise it arrives exactly once, and in order. */
    public Message unreliable() {
        kind.shape.layout.requireOpen();
        kind.reliable = false;
        return this;
    }

    /** Sets how many one client may send in a second; 120 unless told. Four seconds' worth may come at once. */
    public Message limit(int perSecond) {
        kind.shape.layout.requireOpen();
        if (perSecond < 1 || perSecond > 1000) {
            throw new IllegalArgumentException(
                    "the limit of '" + name() + "' must be 1 to 1000 a second, not " + perSecond);
        }
        kind.perSecond = perSecond;
        return this;
    }

    /** Returns blank contents, to fill in and send. */
    public Data create() {
        return WorldAccess.newData(kind.shape);
    }

    MessageKind kind() {
        return kind;
    }
}
