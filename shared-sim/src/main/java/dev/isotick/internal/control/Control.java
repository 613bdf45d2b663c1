package dev.isotick.internal.control;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;

/**
 * The kinds of reliable message. Each opens with its kind as a u8.
 *
 * <pre>
 * HELLO      client   u32 fingerprint, text ticket
 * WELCOME    host     count(seats), each seat, each one's earlier actions, count(connection), count(mode), each setting
 * SNAPSHOT   host     the world
 * HIDDEN     client   flag(its tab is hidden)
 * DESYNC     client   its checksums of the ticks up to one that differed
 * WAITING    host     count(seats), then each: those that a lockstep room stands still for
 * MESSAGE    either   a game's message
 * REFUSED    host     why one was not sent on
 * STORED     host     for each seat, count(how many of its actions would outlive a crash)
 * COMPARE    host     its world of the first tick that differed
 * DIFFERENCES client  the fields in which its own differed
 * IDLE       host     count(the seconds until its seat is given up), or 0 once it no longer will be
 * SKIP       client   nothing: it is too far behind, and wants a snapshot in place of the ticks
 * </pre>
 */
public enum Control {
    HELLO,
    WELCOME,
    SNAPSHOT,
    HIDDEN,
    DESYNC,
    WAITING,
    MESSAGE,
    REFUSED,
    STORED,
    COMPARE,
    DIFFERENCES,
    IDLE,
    SKIP;

    public static final int MAX_TICKET_LENGTH = 64;

    /** A connection's number has the room's epoch above so many bits, so that none is carried on across a restart. */
    public static final int EPOCH_SHIFT = 20;

    public BitWriter begin() {
        return new BitWriter().bits(ordinal(), 8);
    }

    public static Control read(BitReader in) {
        return values()[BitReader.within(in.bits(8), 0, values().length - 1, "a message's kind")];
    }

    public Malformed unexpected() {
        return new Malformed("a " + name() + " message is not expected now");
    }

    public static void writeSettings(BitWriter out, Settings settings) {
        out.count(settings.sync().ordinal());
        for (Setting setting : Setting.values()) {
            out.count(settings.get(setting));
        }
    }

    public static Settings readSettings(BitReader in) {
        Settings.Builder builder =
                Settings.builder().sync(Sync.values()[in.count(Sync.values().length - 1, "the mode")]);
        try {
            for (Setting setting : Setting.values()) {
                builder.set(setting, in.count());
            }
            return builder.build();
        } catch (IllegalArgumentException e) {
            throw new Malformed("the room's settings are wrong: " + e.getMessage());
        }
    }
}
