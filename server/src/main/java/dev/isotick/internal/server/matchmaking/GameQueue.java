package dev.isotick.internal.server.matchmaking;

import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.MatchQueue;
import dev.isotick.internal.rules.Options;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.world.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A queue that one of this server's games declares. */
public record GameQueue(Game game, String name, MatchQueue rules) {
    /** Returns all that some games declare, and refuses one that its game has no room for. */
    public static List<GameQueue> of(List<Game> games) {
        List<GameQueue> all = new ArrayList<>();
        games.forEach(
                game -> GameAccess.queues(game).forEach((name, rules) -> all.add(new GameQueue(game, name, rules))));
        for (GameQueue queue : all) {
            try {
                queue.check();
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("the queue " + queue.id() + " cannot be used: " + e.getMessage(), e);
            }
        }
        return all;
    }

    /** Returns the name of its list of tickets, and of its leaderboard. */
    public String id() {
        return game.id() + "/" + name;
    }

    public int seats() {
        return IntStream.of(GameAccess.teamSizes(rules)).sum();
    }

    /** Returns the value of each filter in one spelling, given some as they were typed. */
    public Map<String, String> filters(Map<String, String> typed) {
        for (String filter : typed.keySet()) {
            if (!GameAccess.filters(rules).contains(filter)) {
                throw Refusal.badRequest("The queue '" + name + "' has no filter '" + filter + "'. It has "
                        + GameAccess.filters(rules) + ".");
            }
        }
        try {
            Map<String, String> all = options(typed);
            all.keySet().retainAll(GameAccess.filters(rules));
            return all;
        } catch (IllegalArgumentException e) {
            throw Refusal.badRequest("For " + game.id() + ", " + e.getMessage() + ".");
        }
    }

    /** Returns every option of a room for those who chose some filters. */
    public Map<String, String> options(Map<String, String> filters) {
        Options declared = game.rulebook().options;
        Data chosen = GameAccess.optionsOf(rules, game);
        filters.forEach((option, text) -> declared.setAsVisitor(chosen, option, text));
        Map<String, String> all = new TreeMap<>();
        Stream.of(declared.shape.fields).forEach(field -> all.put(field.name, declared.text(chosen, field)));
        return all;
    }

    private void check() {
        if (seats() > game.seats() || seats() < game.rulebook().fewestSeats) {
            throw new IllegalArgumentException("its teams have " + seats() + " players, and the game takes "
                    + game.rulebook().fewestSeats + " to " + game.seats());
        }
        if (GameAccess.computersAfterSeconds(rules) >= 0 && !game.hasComputer()) {
            throw new IllegalArgumentException("it asks for computer players, and the game has none");
        }
        Options declared = game.rulebook().options;
        for (String filter : GameAccess.filters(rules)) {
            if (declared.isServerOnly(declared.find(filter))) {
                throw new IllegalArgumentException(
                        "its filter '" + filter + "' is an option that only the server may set");
            }
        }
    }
}
