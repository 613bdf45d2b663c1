package dev.isotick.session;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.control.Resume;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.wire.Signals;
import dev.isotick.math.Dice;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A client's attempts to reach its host: when to try, and the greeting that opens each new transport.
 *
 * <p>Attempts overlap, so that one which hangs on a dead network costs little, and one which is only slow can still
 * win. Of those that have opened, one greets at a time, since the host carries on over whichever greeted it last.
 *
 * <p>The first is made at once, as is the next after the network comes back. After one fails, the wait doubles, with
 * jitter. While one is slow, another starts beside it after four round trips, between 2.5 and 5 s. One is given up
 * after eight, between 5 and 20 s, or twice that once one has timed out.
 */
final class Reconnection {
    private static final double FIRST_WAIT_MS = 250;
    private static final double LONGEST_WAIT_MS = 2500;
    private static final double GREET_EVERY_MS = 100;
    private static final int MAX_OVERLAP = 4;
    private static final int MAX_READS_PER_POLL = 256;

    /** How it ended: with a transport and the host's answer, or with a refusal. */
    interface Outcome {
        void answered(Transport transport, String ticket, Resume.Answer answer);

        void refused(Closure why);
    }

    /** The link's round trip, as last known. Every time limit follows it. */
    double rttMs;

    private final Redial redial;
    private final Outcome outcome;
    private final int fingerprint;
    private final Dice jitter;

    /** Oldest first. */
    private final List<Attempt> attempts = new ArrayList<>();

    private @Nullable Attempt greeter;
    private int failures;
    private boolean timedOut;
    private double nextAttemptMs;
    private double nowMs;

    Reconnection(Redial redial, Outcome outcome, int fingerprint, int seed) {
        this.redial = redial;
        this.outcome = outcome;
        this.fingerprint = fingerprint;
        jitter = Dice.seeded(seed);
    }

    /** Has the next attempt start at once. Those that have yet to open were made on a network that is gone. */
    void reset() {
        for (Attempt attempt : new ArrayList<>(attempts)) {
            if (attempt.transport == null) {
                attempt.end(null);
            }
        }
        failures = 0;
        timedOut = false;
        nextAttemptMs = 0;
    }

    /** Returns whether it has started another attempt. */
    boolean poll(double timeMs, int connectionNumber) {
        nowMs = timeMs;
        boolean starting = nowMs >= nextAttemptMs && attempts.size() < MAX_OVERLAP;
        if (starting) {
            Attempt attempt = new Attempt();
            attempts.add(attempt);
            nextAttemptMs = nowMs + patienceMs();
            redial.dial(attempt);
        }
        for (Attempt attempt : new ArrayList<>(attempts)) {
            if (attempt.isWanted()) {
                attempt.poll(connectionNumber);
            }
        }
        return starting;
    }

    void cancel(Closure why) {
        while (!attempts.isEmpty()) {
            attempts.get(0).end(why);
        }
    }

    /** Returns how long an attempt has to itself. To open a socket under TLS and greet takes four round trips. */
    private double patienceMs() {
        return Math.max(2500, Math.min(5000, 4 * rttMs));
    }

    /** A browser opens one socket to a host at a time, so one that hangs must end before another can open. */
    private double timeLimitMs() {
        return Math.max(5000, Math.min(20_000, 8 * rttMs)) * (timedOut ? 2 : 1);
    }

    private final class Attempt implements Redial.Attempt {
        private double sinceMs = nowMs;
        private @Nullable Transport transport;
        private @Nullable Closure closure;
        private String secret = "";
        private double nextGreetingMs;

        @Override
        public void connected(Transport opened, String ticket) {
            if (isWanted() && transport == null) {
                transport = opened;
                secret = ticket;
            } else {
                opened.close(CloseReason.LOST.because("it came too late"));
            }
        }

        @Override
        public void failed() {
            refused(CloseReason.LOST.because("the host could not be reached"));
        }

        @Override
        public void refused(Closure why) {
            closure = why;
        }

        @Override
        public boolean isWanted() {
            return attempts.contains(this);
        }

        void poll(int connectionNumber) {
            Transport open = transport;
            if (open != null && greeter != this && (greeter == null || nowMs - greeter.sinceMs > patienceMs())) {
                takeTurn();
            }
            try {
                if (open != null && greeter == this && greet(open, connectionNumber)) {
                    return;
                }
            } catch (Malformed e) {
                closure = CloseReason.BAD_PACKET.because(String.valueOf(e.getMessage()));
            }
            if (closure == null && nowMs - sinceMs > timeLimitMs()) {
                timedOut = true;
                closure = CloseReason.LOST.because("no answer came");
            }
            Closure why = closure;
            if (why != null) {
                end(why);
                // A ticket may have been used by another tab, or have run out. Asking again tells.
                if (!why.reason().isTransient() && why.reason() != CloseReason.BAD_TICKET) {
                    outcome.refused(why);
                }
            }
        }

        /** Waits grow, and are spread over their upper half so that a server's clients do not all return at once. */
        void end(@Nullable Closure why) {
            attempts.remove(this);
            greeter = greeter == this ? null : greeter;
            if (attempts.isEmpty()) {
                double waitMs = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * (1 << Math.min(10, failures++)));
                nextAttemptMs = nowMs + waitMs * jitter.between(500, 1000) / 1000;
            }
            if (transport != null && why != null) {
                transport.close(why);
            }
        }

        private void takeTurn() {
            if (greeter != null) {
                greeter.end(CloseReason.LOST.because("no answer came"));
            }
            greeter = this;
            sinceMs = nowMs;
            nextAttemptMs = nowMs + patienceMs();
        }

        /** Returns whether it has been answered. */
        private boolean greet(Transport open, int connectionNumber) {
            if (connectionNumber == 0 && !Resume.isToken(secret)) {
                // There is no connection to carry on, so asking would only cost a round trip.
                return win(open, secret, Resume.Answer.START_AFRESH);
            }
            for (int i = 0; i < MAX_READS_PER_POLL && closure == null; i++) {
                byte[] packet = open.receive(nowMs);
                if (packet == null) {
                    closure = open.closure();
                    break;
                }
                BitReader in = BitReader.of(packet);
                int flags = in.bits(8);
                if (flags == Signals.GREETING) {
                    Resume.Answer answer = Resume.Answer.read(in);
                    return win(open, in.text(Control.MAX_TICKET_LENGTH), answer);
                }
                closure = flags == Signals.CLOSE ? Connection.readClose(in) : null;
            }
            if (closure == null && nowMs >= nextGreetingMs) {
                nextGreetingMs = nowMs + GREET_EVERY_MS;
                Connection.greet(open, new Resume(fingerprint, secret, connectionNumber).write(), nowMs);
            }
            return false;
        }

        private boolean win(Transport open, String ticket, Resume.Answer answer) {
            end(null);
            cancel(CloseReason.LOST.because("another attempt was quicker"));
            outcome.answered(open, ticket, answer);
            return true;
        }
    }
}
