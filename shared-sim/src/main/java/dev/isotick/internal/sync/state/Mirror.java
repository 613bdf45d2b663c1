package dev.isotick.internal.sync.state;

import dev.isotick.internal.store.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the host knows of one client's copy of one slot. */
final class Mirror {
    /** One record on its way. With no sample, it is a removal. */
    static final class Sent {
        final Mirror mirror;
        final int life;
        final int serial;
        final @Nullable Sample sample;
        boolean lost;

        private Sent(Mirror mirror, @Nullable Sample sample) {
            this.mirror = mirror;
            this.life = mirror.life;
            this.serial = mirror.serials++;
            this.sample = sample;
        }
    }

    final int slot;
    final Shape shape;

    /** The entity that the client should hold here, or 0 for none. A rewind can give an id another stamp. */
    int id;

    int stamp;
    int band;

    /** The sends on which it was last in scope, last sent, and last found to have nothing new. */
    int seenSend;

    int sentSend;
    int cleanSend = -1;

    /** How many sends apart the client can expect its records, while it moves. */
    int paceSends;

    /** Grows with each send that it waits. */
    int priority;

    /** What its next record is likely to take. */
    int expectedBits;

    @Nullable
    Sent sent;

    @Nullable
    Sent acked;

    /** In band 0, the first of the records that all say what the newest does. */
    int changedSerial;

    private int life;
    private int serials;

    Mirror(int slot, Shape shape) {
        this.slot = slot;
        this.shape = shape;
    }

    /** Starts afresh with another entity, or none. No earlier record is a baseline for it, whatever acks come. */
    void become(int newId, int newStamp) {
        id = newId;
        stamp = newStamp;
        life++;
        sent = null;
        acked = null;
        cleanSend = -1;
        expectedBits = newId == 0 ? 16 : 0;
    }

    Sent send(@Nullable Sample sample) {
        if (band == 0
                && (sent == null
                        || (sample != null && sent.sample != null && !Arrays.equals(sample.row, sent.sample.row)))) {
            changedSerial = serials;
        }
        sent = new Sent(this, sample);
        priority = 0;
        return sent;
    }

    boolean everSent() {
        return serials != 0;
    }

    /** Returns whether the client has acknowledged a record that says what the newest does. */
    boolean isConfirmed() {
        return acked != null && acked.serial - changedSerial >= 0;
    }

    void takeAck(Sent record) {
        if (record.life == life && (acked == null || record.serial - acked.serial > 0)) {
            acked = record;
        }
    }

    /** Returns a sample that the client has kept, or that a hopeful host takes it to have. */
    @Nullable
    Sample baseline(boolean hopeful) {
        Sent record = hopeful && sent != null && !sent.lost ? sent : acked;
        return record == null || serials - record.serial > Sample.KEPT ? null : record.sample;
    }
}
