package dev.isotick.internal.shell;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines that a player has sent, and has yet to see come back. None of them may vanish without a word. */
final class ChatOutbox {
    /** Oldest first. The host answers in order, with the line or with a refusal. */
    private final List<String> waiting = new ArrayList<>();

    void sent(String line) {
        waiting.add(line);
    }

    /** Notes a line under the player's own name. */
    void cameBack(String line) {
        // Any before it were delivered too, and came back over a connection that was lost.
        for (int left = waiting.indexOf(line); left >= 0; left--) {
            waiting.remove(0);
        }
    }

    /** Returns the oldest, which was not delivered; or null if there is none. */
    @Nullable
    String giveUp() {
        return waiting.isEmpty() ? null : waiting.remove(0);
    }
}
