package dev.isotick.internal.rules;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.store.RowShape;

/** One kind of message. */
public final class MessageKind {
    public final RowShape shape;

    /** Its place among the game's messages. */
    public final int index;

    /** Its number on the wire: a hash of its name, so it does not depend on the order of declaration. */
    public final int id;

    public boolean reliable = true;

    /** How many one client may send in a second. */
    public int perSecond = 120;

    MessageKind(RowShape shape, int index) {
        this.shape = shape;
        this.index = index;
        id = Hash.finish(Hash.add(0, shape.name)) & 0xffff;
    }
}
