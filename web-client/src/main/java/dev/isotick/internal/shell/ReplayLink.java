package dev.isotick.internal.shell;

import dev.isotick.connect.Place;
import dev.isotick.internal.play.Match;
import dev.isotick.session.Session;

/** The address at which a player can watch their match again. */
final class ReplayLink {
    private ReplayLink() {}

    /** Returns nothing if the server will not share the recording, or not before the room has ended. */
    static String of(Match match, boolean roomHasEnded) {
        Place place = match.connector.place();
        Session session = match.connector.session();
        if (place == null || session == null || !place.hasReplay(roomHasEnded)) {
            return "";
        }
        return match.options.server + "replay?room=" + place.room()
                + (session.seat() < 0 ? "" : "&seat=" + session.seat()) + "#key=" + place.replayKey();
    }
}
