package dev.isotick.connect;

import dev.isotick.session.Redial;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.SimulatedLink;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Opens links to one place, for as long as its session lasts.
 *
 * <p>The token itself opens a link, so a resume needs no HTTP: a change of network leaves the pooled connections dead,
 * and a new link never uses one. Only when that has failed, or the room has moved, is the server asked where the room
 * is; and even then the dial does not wait long for the answer.
 */
final class Dialer implements Redial {
    private static final int LOOKUP_HEAD_START_MS = 1000;
    private static final int MAX_LOOKUPS = 4;

    /** Answers for so long, while no link opens, show that it is not the server that is away. */
    private static final int MIN_BLOCKED_MS = 7000;

    private static final int SIDE_TRIAL_MS = 5000;

    /** One loss may be a restarted server. A second within this time is a network that drops UDP after a while. */
    private static final int REPEATED_LOSS_MS = 60_000;

    private static final String BLOCKED_KEY = "udp-blocked";
    private static final Closure UNWANTED = CloseReason.LOST.because("another link was chosen");

    private record Lookup(Supplier<Platform.@Nullable Reply> call, double startMs) {}

    Place place;

    /** The newest link that has opened. */
    @Nullable
    Link link;

    private final Platform platform;
    private final TransportChoice choice;
    private final Conditions conditions;
    private final ConnectorListener listener;
    private final List<Dial> dials = new ArrayList<>();
    private final List<Lookup> lookups = new ArrayList<>();

    /** Whether the ticket that came with the place is sure to be unused. It saves a round trip. */
    private boolean ticketIsFresh = true;

    private boolean mustLookUp;
    private boolean linksAreBlocked;
    private double slowestCallMs;
    /** Since when every lookup has been answered; NaN if the last was not. */
    private double answeredSinceMs = Double.NaN;

    private @Nullable Closure refusal;
    private String lastRefusalAtDoor = "";
    private boolean udpIsBlocked;
    private @Nullable Link sideTrial;
    private double sideTrialMs;
    private double udpLostMs = Double.NEGATIVE_INFINITY;
    private double nowMs;

    Dialer(
            Platform platform,
            Place place,
            TransportChoice choice,
            double joinMs,
            Conditions conditions,
            ConnectorListener listener) {
        slowestCallMs = joinMs;
        this.platform = platform;
        this.place = place;
        this.choice = choice;
        this.conditions = conditions;
        this.listener = listener;
        udpIsBlocked = platform.recall(BLOCKED_KEY, true).equals("true");
    }

    @Override
    public void dial(Attempt attempt) {
        Link last = link;
        Closure loss = last == null || mustLookUp ? null : last.closure();
        if (last != null && loss != null && loss.reason() == CloseReason.LOST && !last.reliable()) {
            setUdpBlocked(udpIsBlocked || nowMs - udpLostMs < REPEATED_LOSS_MS);
            udpLostMs = nowMs;
        }
        boolean looksUp = mustLookUp || (loss != null && loss.reason() == CloseReason.MOVING);
        if (looksUp && lookups.size() < MAX_LOOKUPS) {
            ticketIsFresh = false;
            lookups.add(new Lookup(
                    platform.call("api/resume", Place.claim(new LinkedHashMap<>(), place.room(), place.token())),
                    nowMs));
        }
        mustLookUp = true;
        dials.add(new Dial(attempt, looksUp ? nowMs + LOOKUP_HEAD_START_MS : 0));
    }

    /** Has the next dial go straight to where the room last was. */
    void trustPlace() {
        mustLookUp = false;
        lookups.clear();
    }

    /** Returns whether the server answers, and yet no link to it has ever opened. */
    boolean linksAreBlocked() {
        return link == null && linksAreBlocked;
    }

    void poll(double timeMs) {
        nowMs = timeMs;

        for (int i = 0; i < lookups.size(); i++) {
            Platform.Reply reply = lookups.get(i).call.get();
            if (reply != null) {
                take(reply, nowMs - lookups.remove(i--).startMs);
            }
        }
        for (int i = 0; i < dials.size(); i++) {
            if (dials.get(i).poll()) {
                dials.remove(i--);
            }
        }
        if (sideTrial != null && (sideTrial.hasOpened() || nowMs - sideTrialMs > SIDE_TRIAL_MS)) {
            setUdpBlocked(udpIsBlocked && !sideTrial.hasOpened());
            tryOnTheSide(null);
        }
        String words = link == null ? "" : link.refusal();
        if (!words.isEmpty() && !words.equals(lastRefusalAtDoor)) {
            lastRefusalAtDoor = words;
            listener.notice(words);
        }
    }

    /** Gives up on all that has yet to open. */
    void hangUp() {
        for (Dial dial : dials) {
            dial.closeAllBut(null);
        }
        dials.clear();
        tryOnTheSide(null);
    }

    private void take(Platform.Reply reply, double callMs) {
        if (reply.text("error").isEmpty()) {
            place = new Place(reply);
            slowestCallMs = Math.max(slowestCallMs, callMs);
            answeredSinceMs = Double.isNaN(answeredSinceMs) ? nowMs : answeredSinceMs;
            linksAreBlocked = nowMs - answeredSinceMs > Math.max(MIN_BLOCKED_MS, 10 * slowestCallMs);
        } else {
            Closure why = StopReason.closureIn(reply);
            refusal = why.reason().isTransient() ? refusal : why;
            answeredSinceMs = Double.NaN;
        }
        for (Dial dial : dials) {
            dial.startMs = 0;
        }
    }

    private void tryOnTheSide(@Nullable Link datagrams) {
        if (sideTrial != null) {
            sideTrial.close(UNWANTED);
        }
        sideTrial = datagrams;
        sideTrialMs = nowMs;
    }

    private void setUdpBlocked(boolean blocked) {
        udpIsBlocked = blocked;
        platform.remember(BLOCKED_KEY, String.valueOf(blocked), true);
    }

    /** One of the client's attempts. */
    private final class Dial {
        private final Attempt attempt;
        private double startMs;
        private @Nullable LinkRace race;

        Dial(Attempt attempt, double startMs) {
            this.attempt = attempt;
            this.startMs = startMs;
        }

        /** Returns whether it is over. */
        boolean poll() {
            if (refusal != null || !attempt.isWanted()) {
                attempt.refused(refusal == null ? UNWANTED : refusal);
                closeAllBut(null);
                return true;
            }
            if (race == null && nowMs >= startMs) {
                race = new LinkRace(platform, place, choice, udpIsBlocked);
            }
            Link winner = race == null ? null : race.poll(nowMs);
            if (race == null || winner == null) {
                return false;
            }
            if (!winner.hasOpened()) {
                // If the socket failed too, it is the server that is away, and not UDP.
                attempt.failed();
                return true;
            }
            if (winner == race.datagrams) {
                setUdpBlocked(false);
                closeAllBut(winner);
            } else if (race.datagrams != null) {
                setUdpBlocked(true);
                tryOnTheSide(race.datagrams);
            }
            link = winner;
            attempt.connected(
                    new SimulatedLink(winner, conditions, platform.randomSeed()),
                    place.reply.text(ticketIsFresh ? "ticket" : "token"));
            ticketIsFresh = false;
            return true;
        }

        void closeAllBut(@Nullable Link kept) {
            if (race != null) {
                for (Link each : new @Nullable Link[] {race.datagrams, race.socket}) {
                    if (each != null && each != kept) {
                        each.close(UNWANTED);
                    }
                }
            }
        }
    }
}
