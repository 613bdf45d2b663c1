package dev.isotick.internal.control;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;

/**
 * The greeting that asks to carry a connection on over a new transport. It is repeated until it is answered.
 *
 * <pre>
 * request  u32 fingerprint, text(a ticket, or the token), count(the connection's number, from its welcome)
 * answer   u8, text(for START_AFRESH, the ticket to say HELLO with)
 * </pre>
 */
public record Resume(int fingerprint, String secret, int connection) {
    /** What the host says to it. */
    public enum Answer {
        /** The match goes on from the last tick that the client has. */
        CARRY_ON,
        /** The connection goes on, but the gap was too long to play through. */
        EXPECT_SNAPSHOT,
        /** The host no longer has that connection. */
        START_AFRESH;

        public BitWriter write(String ticket) {
            return new BitWriter().bits(ordinal(), 8).text(ticket);
        }

        /** Reads up to the ticket. */
        public static Answer read(BitReader in) {
            return values()[BitReader.within(in.bits(8), 0, values().length - 1, "the answer to a resume")];
        }
    }

    /** A token opens with its holder's number and a dot. */
    public static boolean isToken(String secret) {
        return secret.indexOf('.') >= 0;
    }

    public BitWriter write() {
        return new BitWriter().bits(fingerprint, 32).text(secret).count(connection);
    }

    public static Resume read(BitReader in) {
        return new Resume(in.bits(32), in.text(Control.MAX_TICKET_LENGTH), in.count());
    }
}
