package dev.isotick.internal.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.MatchQueue;
import dev.isotick.internal.server.matchmaking.Grouping;
import dev.isotick.internal.server.matchmaking.Lineup;
import dev.isotick.internal.server.matchmaking.PartyMember;
import dev.isotick.internal.server.matchmaking.QueueTicket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RatingTest {
    /** The example in the README of openskill.js, the model's reference implementation. */
    @Test
    void twoAgainstTwoGivesThePublishedValues() {
        List<List<Rating>> teams = List.of(
                List.of(Rating.NEW, new Rating(32.444, 5.123)),
                List.of(new Rating(43.381, 2.421), new Rating(25.188, 6.211)));
        double[] values = IntStream.of(0, 1)
                .mapToObj(team -> Rating.after(teams, List.of(0, 1), team))
                .flatMap(List::stream)
                .flatMapToDouble(rating -> DoubleStream.of(rating.mean(), rating.deviation()))
                .toArray();
        assertThat(values)
                .containsExactly(
                        new double[] {
                            28.669648436582808, 8.071520788025197, 33.83086971107981, 5.062772998705765,
                            43.071274808241974, 2.4166900452721256, 23.149503312339064, 6.1378606973362135
                        },
                        within(1e-12));
    }

    @Test
    void equalsWhoDrawStayAndPlacesComeOutInOrder() {
        List<List<Rating>> three = Collections.nCopies(3, List.of(Rating.NEW));
        assertThat(Rating.after(three, List.of(1, 1, 1), 0).get(0).points()).isEqualTo(1500);
        assertThat(IntStream.of(0, 2, 1)
                        .map(team -> Rating.after(three, List.of(2, 0, 1), team)
                                .get(0)
                                .points()))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    /** Each plays with their skill plus noise, and the pair with the higher sum wins. */
    @Test
    void tenThousandPlayersOfKnownSkillAreRankedWellAndGetCloseMatches() {
        int players = 10_000;
        Random random = new Random(1);
        double[] skills = DoubleStream.generate(() -> random.nextGaussian(25, 25 / 3.0))
                .limit(players)
                .toArray();
        List<Rating> ratings = new ArrayList<>(Collections.nCopies(players, Rating.NEW));
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, players).boxed().toList());
        double gap = 0;
        for (int round = 0; round < 30; round++) {
            Collections.shuffle(order, random);
            List<QueueTicket> tickets = order.stream()
                    .map(id -> new QueueTicket(
                            "" + id,
                            "",
                            List.of(new PartyMember("", "")),
                            ratings.get(id).points(),
                            Map.of(),
                            0,
                            0))
                    .toList();
            List<Lineup> lineups = Grouping.of(MatchQueue.teams(2, 2).rated(), tickets, 0, players);
            assertThat(lineups).hasSizeGreaterThan(2490);
            gap = 0;
            for (Lineup lineup : lineups) {
                List<Integer> ids = lineup.tickets().stream()
                        .map(ticket -> Integer.valueOf(ticket.id()))
                        .toList();
                gap += Math.abs(lead(ids, skills)) / lineups.size();
                List<Integer> places =
                        lead(ids, skills) + random.nextGaussian(0, 2 * 25 / 6.0) > 0 ? List.of(0, 1) : List.of(1, 0);
                List<Rating> before =
                        ids.stream().map(id -> ratings.get(id).drifted()).toList();
                for (int at = 0; at < 4; at++) {
                    ratings.set(
                            ids.get(at),
                            Rating.after(List.of(before.subList(0, 2), before.subList(2, 4)), places, at / 2)
                                    .get(at % 2));
                }
            }
        }
        double randomGap = IntStream.range(0, players / 4)
                .mapToDouble(at -> Math.abs(lead(order.subList(4 * at, 4 * at + 4), skills)))
                .average()
                .orElseThrow();
        order.sort(Comparator.comparingDouble(id -> skills[id]));
        List<Integer> byRating = IntStream.range(0, players)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        rank -> ratings.get(order.get(rank)).mean()))
                .toList();
        double spearman = 1
                - 6
                        * IntStream.range(0, players)
                                .mapToDouble(at -> Math.pow(at - byRating.get(at), 2))
                                .sum()
                        / (Math.pow(players, 3) - players);
        System.out.printf(
                Locale.ROOT,
                "rank correlation %.3f; gap in skill %.2f, and at random %.2f%n",
                spearman,
                gap,
                randomGap);
        assertThat(spearman).isGreaterThan(0.9);
        assertThat(gap).isLessThan(0.5 * randomGap);
    }

    private static double lead(List<Integer> ids, double[] skills) {
        return skills[ids.get(0)] + skills[ids.get(1)] - skills[ids.get(2)] - skills[ids.get(3)];
    }
}
