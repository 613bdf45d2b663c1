package dev.isotick.internal.shell;

import dev.isotick.connect.Connector;
import dev.isotick.connect.ConnectorListener;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Translation;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;

/** Works out what the strip says while a match goes on, or may. */
final class StripWords implements ConnectorListener {
    private static final int SILENCE_MS = 1000;
    private static final int REFUSAL_MS = 3000;

    private boolean restarting;
    private String refusal = "";
    private double refusalEndsMs;
    private int idleSeconds;

    /** When the seat will be given up for idling; NaN until that has been worked out. */
    private double idleEndsMs;

    private int confirmedTick;
    private double confirmedMs;

    @Override
    public void began(Session session) {
        idleSeconds = 0;
    }

    @Override
    public void lost(Closure why) {
        restarting = why.reason() == CloseReason.MOVING;
        idleSeconds = 0;
    }

    @Override
    public void idle(int secondsLeft) {
        idleSeconds = secondsLeft;
        idleEndsMs = Double.NaN;
    }

    void showRefusal(String reason, double nowMs) {
        refusal = Translation.say(reason);
        refusalEndsMs = nowMs + REFUSAL_MS;
    }

    String of(Connector connector, double nowMs, boolean hidden) {
        Session session = connector.session();
        if (session != null && connector.state() == Session.State.PLAYING) {
            return inMatch(session, nowMs, hidden);
        }
        confirmedMs = nowMs;
        if (session == null || connector.state() != Session.State.RECONNECTING) {
            return "";
        }
        if (session.state() != Session.State.RECONNECTING) {
            return Translation.say("Joining again…");
        }
        return Translation.say(restarting ? CloseReason.MOVING.words() : "Connection lost.") + " "
                + Translation.say("Reconnecting…");
    }

    String inMatch(Session session, double nowMs, boolean hidden) {
        if (session.confirmedTick() != confirmedTick || hidden) {
            confirmedTick = session.confirmedTick();
            confirmedMs = nowMs;
        }
        if (nowMs < refusalEndsMs) {
            return refusal;
        }
        if (idleSeconds > 0) {
            idleEndsMs = Double.isNaN(idleEndsMs) ? nowMs + 1000.0 * idleSeconds : idleEndsMs;
            return Translation.say(
                    "The others are waiting for you. Play within {0} s to keep your seat.",
                    String.valueOf(Math.max(1, (int) Math.ceil((idleEndsMs - nowMs) / 1000))));
        }
        StringBuilder names = new StringBuilder();
        for (int seat : session.waitingFor()) {
            names.append(names.length() == 0 ? "" : ", ")
                    .append(
                            session.seats().contains(seat)
                                    ? Translation.say("you")
                                    : Browser.isolated(
                                            session.world().player(seat).name()));
        }
        if (names.length() > 0) {
            return Translation.say("Waiting for {0}…", names.toString());
        }
        return nowMs - confirmedMs > SILENCE_MS
                ? Translation.say("Waiting for the server…")
                : session.seat() < 0 ? Translation.say("You are watching") : "";
    }
}
