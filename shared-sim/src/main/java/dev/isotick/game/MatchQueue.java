package dev.isotick.game;

import dev.isotick.internal.store.Layout;
import dev.isotick.world.Data;
import dev.isotick.world.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Describes a queue, in which players and parties wait to be matched into teams. It is immutable. */
public final class MatchQueue {
    private static final int MAX_SECONDS = 3600;

    private final int[] teamSizes;
    private boolean rated;
    private int range = 200;
    private int widening = 20;
    private int computersAfterSeconds = -1;
    private int arrivalSeconds = 20;
    private List<String> filters = new ArrayList<>();
    private Consumer<Data> options = unchanged -> {};

    private MatchQueue(int[] teamSizes) {
        this.teamSizes = teamSizes;
    }

    /** Starts with the size of each team. For all against all, each is 1. */
    public static MatchQueue teams(int... sizes) {
        checked("the number of teams", sizes.length, 1, Layout.MAX_SEATS);
        for (int size : sizes) {
            checked("a team's size", size, 1, Layout.MAX_SEATS);
        }
        return new MatchQueue(sizes.clone());
    }

    /** Gives it ratings and a leaderboard, and matches players of about one rating. A match with computers is not rated. */
    public MatchQueue rated() {
        checked("the number of teams in a rated queue", teamSizes.length, 2, Layout.MAX_SEATS);
        MatchQueue next = copy();
        next.rated = true;
        return next;
    }

    /**
     * Sets how far apart ratings may be at first, and how much further with each second's wait; 200 and 20 unless told.
     * They are measured from the ticket that has waited longest, and both tickets' ranges must allow it. A party has
     * its members' mean.
     */
    public MatchQueue range(int points, int pointsPerSecond) {
        MatchQueue next = copy();
        next.range = checked("a range of rating", points, 0, 1_000_000);
        next.widening = checked("its widening", pointsPerSecond, 0, 1_000_000);
        return next;
    }

    /** Has computers fill the empty seats once somebody has waited for so long. Unless told, they never do. */
    public MatchQueue computersAfter(int seconds) {
        MatchQueue next = copy();
        next.computersAfterSeconds = checked("the wait for computers", seconds, 0, MAX_SECONDS);
        return next;
    }

    /** Sets how long matched players have to join, before the match is called off; 20 unless told. */
    public MatchQueue arriveWithin(int seconds) {
        MatchQueue next = copy();
        next.arrivalSeconds = checked("the time to arrive", seconds, 1, MAX_SECONDS);
        return next;
    }

    /** Lets players choose one of the game's options, such as the map. They meet only those who chose the same. */
    public MatchQueue filter(Field<?> option) {
        MatchQueue next = copy();
        next.filters = new ArrayList<>(filters);
        next.filters.add(option.name());
        return next;
    }

    /** Sets its rooms' other options, server-only ones too. */
    public MatchQueue options(Consumer<Data> set) {
        MatchQueue next = copy();
        next.options = set;
        return next;
    }

    int[] teamSizes() {
        return teamSizes.clone();
    }

    boolean isRated() {
        return rated;
    }

    double rangeAfter(long waitedMs) {
        return range + widening * (waitedMs / 1000.0);
    }

    /** Returns -1 for never. */
    int computersAfterSeconds() {
        return computersAfterSeconds;
    }

    int arrivalSeconds() {
        return arrivalSeconds;
    }

    List<String> filters() {
        return filters;
    }

    Data optionsOf(Game game) {
        Data chosen = game.options();
        options.accept(chosen);
        return chosen;
    }

    private MatchQueue copy() {
        MatchQueue copy = new MatchQueue(teamSizes);
        copy.rated = rated;
        copy.range = range;
        copy.widening = widening;
        copy.computersAfterSeconds = computersAfterSeconds;
        copy.arrivalSeconds = arrivalSeconds;
        copy.filters = filters;
        copy.options = options;
        return copy;
    }

    private static int checked(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(what + " must be " + min + " to " + max + ", not " + value);
        }
        return value;
    }
}
