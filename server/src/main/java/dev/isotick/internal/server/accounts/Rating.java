package dev.isotick.internal.server.accounts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A belief about a player's skill, as a normal distribution. It is updated by the Plackett-Luce model of Weng and Lin, "A
 * Bayesian Approximation Method for Online Ranking" (JMLR 12, 2011), algorithm 4, with the paper's constants.
 */
public record Rating(double mean, double deviation) {
    public static final Rating NEW = new Rating(25, 25 / 3.0);

    /** How much a performance varies around the skill. */
    private static final double BETA = 25 / 6.0;

    /** The least share of its variance that one match leaves a rating. */
    private static final double KAPPA = 1e-4;

    /** How far a skill may have drifted since the last match. Without it, a rating would in the end stop moving. */
    private static final double DRIFT = 25 / 300.0;

    private static final int POINTS_PER_UNIT = 60;

    /** Returns it as players see it, starting at 1,500. */
    public int points() {
        return (int) Math.round(POINTS_PER_UNIT * mean);
    }

    public Rating drifted() {
        return new Rating(mean, Math.min(NEW.deviation, Math.hypot(deviation, DRIFT)));
    }

    /** Returns one team's ratings after a match. A lower place is better, and an equal one is a tie. */
    public static List<Rating> after(List<List<Rating>> teams, List<Integer> places, int team) {
        double spread = Math.sqrt(
                teams.stream().mapToDouble(each -> variance(each) + BETA * BETA).sum());
        double[] strengths = teams.stream()
                .mapToDouble(
                        each -> Math.exp(each.stream().mapToDouble(Rating::mean).sum() / spread))
                .toArray();
        double surprise = 0;
        double information = 0;
        for (int other = 0; other < teams.size(); other++) {
            int place = places.get(other);
            if (place <= places.get(team)) {
                // The team was among those that could have taken that place.
                double chance = strengths[team]
                        / IntStream.range(0, teams.size())
                                .filter(each -> places.get(each) >= place)
                                .mapToDouble(each -> strengths[each])
                                .sum();
                int tied = Collections.frequency(places, place);
                surprise += ((other == team ? 1 : 0) - chance) / tied;
                information += chance * (1 - chance) / tied;
            }
        }
        double damping = Math.sqrt(variance(teams.get(team))) / spread;
        List<Rating> updated = new ArrayList<>();
        for (Rating player : teams.get(team)) {
            double share = player.deviation * player.deviation / spread;
            updated.add(new Rating(
                    player.mean + share * surprise,
                    player.deviation * Math.sqrt(Math.max(KAPPA, 1 - share / spread * damping * information))));
        }
        return updated;
    }

    private static double variance(List<Rating> team) {
        return team.stream()
                .mapToDouble(each -> each.deviation * each.deviation)
                .sum();
    }
}
