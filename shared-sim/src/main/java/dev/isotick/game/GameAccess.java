package dev.isotick.game;

import dev.isotick.internal.Internal;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.rules.MessageKind;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.RowShape;
import dev.isotick.world.Data;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the engine's other packages may use of this one, and games may not. */
@Internal
public final class GameAccess {
    private GameAccess() {}

    public static RowShape shape(Event event) {
        return event.shape();
    }

    public static <T> List<T> declared(Game game, Class<T> kind) {
        return game.declared(kind);
    }

    public static boolean hasChosenMode(Game game) {
        return game.hasChosenMode();
    }

    public static Map<String, MatchQueue> queues(Game game) {
        return game.queues();
    }

    public static int arrivalSeconds(MatchQueue queue) {
        return queue.arrivalSeconds();
    }

    public static int computersAfterSeconds(MatchQueue queue) {
        return queue.computersAfterSeconds();
    }

    public static List<String> filters(MatchQueue queue) {
        return queue.filters();
    }

    public static boolean isRated(MatchQueue queue) {
        return queue.isRated();
    }

    public static Data optionsOf(MatchQueue queue, Game game) {
        return queue.optionsOf(game);
    }

    public static double rangeAfter(MatchQueue queue, long waitedMs) {
        return queue.rangeAfter(waitedMs);
    }

    public static int[] teamSizes(MatchQueue queue) {
        return queue.teamSizes();
    }

    public static MessageKind kind(Message message) {
        return message.kind();
    }

    public static Pad newPad(Rulebook rules) {
        return new Pad(rules);
    }

    public static @Nullable Data nextAction(Pad pad) {
        return pad.nextAction();
    }

    public static void sample(Pad pad, int[] input, int at) {
        pad.sample(input, at);
    }

    public static void scramble(Pad pad, InputLanes.Lane lane, int value) {
        pad.scramble(lane, value);
    }

    public static RowShape shape(Report report) {
        return report.shape();
    }

    public static List<Integer> placesIn(Teams teams, Data data) {
        return teams.placesIn(data);
    }

    public static List<Integer> stayedIn(Teams teams, Data data) {
        return teams.stayedIn(data);
    }
}
