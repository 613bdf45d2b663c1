package dev.isotick.internal.host.state;

import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.sync.state.Sample;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the host knows of one client's copy of one slot. Its records are numbered; one with no sample is a removal. */
final class Mirror {
    final int slot;
    final RowShape shape;

    /** The entity that the client should hold here, or 0 for none. A rewind can give an id another stamp. */
    int id;

    int stamp;
    int band;

    /** Its row's owner cell, and whether that makes it this client's. */
    int owner;

    boolean owned;

    /** The context's look at which its row was last read, and the send that last had it. */
    int readLook;

    int sentSend;

    /** Whether its row has been found to hold nothing new since it was last read. */
    boolean clean;

    /** How many sends apart the client can expect its records, while it moves. */
    int paceSends;

    /** Grows with each send that it waits. */
    int priority;

    /** What its next record is likely to take. */
    int expectedBits;

    /** The sample of this entity's newest record. */
    @Nullable
    Sample sent;

    // What the scheduler asks of that sample on every send, kept here to save a cache miss.
    int sentOwner;
    boolean moving;

    /** Whether the newest record is thought to be lost. */
    boolean lost;

    private @Nullable Sample acked;
    private int ackedSerial = -1;

    /** In band 0, the first of the records that all say what the newest does. */
    private int changedSerial;

    /** The first record that is of this entity. */
    private int firstSerial;

    private int nextSerial;

    Mirror(int slot, RowShape shape) {
        this.slot = slot;
        this.shape = shape;
    }

    /** Starts afresh with another entity, or none. No earlier record is a baseline for it, whatever acks come. */
    void become(int newId, int newStamp) {
        id = newId;
        stamp = newStamp;
        firstSerial = nextSerial;
        ackedSerial = nextSerial - 1;
        sent = null;
        acked = null;
        lost = false;
        moving = false;
        expectedBits = newId == 0 ? 16 : 0;
    }

    /** Notes a record, and returns its number. */
    int send(@Nullable Sample sample) {
        if (band == 0 && (!isTold() || (sample != null && sent != null && !Arrays.equals(sample.row, sent.row)))) {
            changedSerial = nextSerial;
        }
        sent = sample;
        sentOwner = owner;
        moving = sample != null && !sample.resting;
        lost = false;
        priority = 0;
        return nextSerial++;
    }

    boolean everSent() {
        return nextSerial != 0;
    }

    /** Returns whether a record of this entity, or of its going, has been sent. */
    boolean isTold() {
        return nextSerial != firstSerial;
    }

    /** Returns whether one has been acknowledged. */
    boolean isAcked() {
        return ackedSerial - firstSerial >= 0;
    }

    /** Returns whether the client has acknowledged a record that says what the newest does. */
    boolean isConfirmed() {
        return isAcked() && ackedSerial - changedSerial >= 0;
    }

    /** Returns whether the client has acknowledged the row as it was last read, and at rest. */
    boolean isSettled() {
        return clean && !moving && !lost && sentOwner == owner && isAcked() && ackedSerial == nextSerial - 1;
    }

    void takeAck(int serial, @Nullable Sample sample) {
        if (serial - ackedSerial > 0) {
            ackedSerial = serial;
            acked = sample;
            lost &= serial != nextSerial - 1;
        }
    }

    void takeLoss(int serial) {
        lost |= isTold() && serial == nextSerial - 1;
    }

    /** Returns a sample that the client has kept, or that a hopeful host takes it to have. */
    @Nullable
    Sample baseline(boolean hopeful) {
        if (hopeful && isTold() && !lost) {
            return sent;
        }
        return nextSerial - ackedSerial > Sample.KEPT ? null : acked;
    }
}
