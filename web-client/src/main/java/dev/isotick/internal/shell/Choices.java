package dev.isotick.internal.shell;

import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.transport.CloseReason;

/** What the card offers a player who has been stopped. Each choice can help, so none is a dead end. */
final class Choices {
    /** The label of the main button, or nothing if to ask the same again would get the same answer. */
    final String again;

    /** Whether only a new load of the page can help. */
    final boolean needsReload;

    final boolean newMatch;
    final boolean watch;
    final boolean offline;
    final boolean replay;

    /** A page that is pinned offers nothing that would take it out of its room. */
    Choices(StopReason why, PlayRequest request, boolean pinned) {
        boolean over = isOneOf(why, "ended room-closed game-failed");
        boolean futile = isOneOf(
                why,
                "kicked unknown-room unknown-code other-game other-options bad-request bad-address no-webtransport");
        needsReload = isOneOf(why, "other-version load-failed bad-address no-webtransport");
        again = futile || (pinned && over)
                ? ""
                : over || isOneOf(why, "left idle no-resync")
                        ? "Play again"
                        : why.is(CloseReason.OTHER_VERSION) ? "Reload" : "Try again";
        boolean namesARoom = !request.room().isEmpty() || !request.again().isEmpty();
        newMatch = !pinned && (futile || (namesARoom && !request.offline()));
        watch = isOneOf(why, "room-full room-locked idle")
                && !request.spectating()
                && !request.room().isEmpty();
        offline = !pinned && isOneOf(why, "unreachable socket-blocked origin-not-allowed lost");
        replay = !pinned && over;
    }

    private static boolean isOneOf(StopReason why, String codes) {
        return (" " + codes + " ").contains(" " + why.code() + " ");
    }
}
