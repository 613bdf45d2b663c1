package dev.isotick.internal.server.accounts;

import java.util.Map;

/**
 * All that is kept for an account, in JSON. A later release must go on reading it.
 *
 * @param name as of its last rated match
 * @param ratings by leaderboard, which is a game's id, a slash and a queue's name
 */
public record SavedAccount(String name, Map<String, Rating> ratings, Map<String, String> data, long seenMs) {
    static final SavedAccount NONE = new SavedAccount("", Map.of(), Map.of(), 0);

    public Rating rating(String board) {
        return ratings.getOrDefault(board, Rating.NEW);
    }
}
