package dev.isotick.internal.server.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.GameAccess;
import dev.isotick.game.MatchQueue;
import dev.isotick.internal.match.PlannedSeat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GroupingTest {
    private static final MatchQueue PAIRS = MatchQueue.teams(2, 2).rated();

    private final List<QueueTicket> waiting = new ArrayList<>();

    @Test
    void aPartyIsOneTeamAndAnOddPlayerWaits() {
        add("a", 1, 1500, "b", 1, 1500, "c", 1, 1500, "pair", 2, 1500);
        assertThat(teams(PAIRS, 0)).containsExactly("[[a, b], [pair]]");
    }

    @Test
    void theRangeWidensWithTheWait() {
        add("a", 2, 1000, "b", 2, 1600);
        assertThat(teams(PAIRS, 19_999)).isEmpty();
        assertThat(teams(PAIRS, 20_000)).containsExactly("[[a], [b]]");
    }

    @Test
    void theNearestAreTakenAndTheTeamsAreBalanced() {
        add("a", 1, 1500, "far", 1, 1690, "b", 1, 1510, "c", 1, 1580, "d", 1, 1590);
        assertThat(teams(PAIRS, 0)).containsExactly("[[c, b], [a, d]]");
    }

    @Test
    void partiesThatFitNoWayAreNotSplit() {
        add("a", 2, 1500, "b", 2, 1500, "c", 2, 1500);
        assertThat(teams(MatchQueue.teams(3, 3), 0)).isEmpty();
        assertThat(teams(MatchQueue.teams(1, 4), 0)).isEmpty();
        add("d", 1, 1500);
        assertThat(teams(MatchQueue.teams(1, 4), 0)).containsExactly("[[d], [a, b]]");
    }

    @Test
    void onlyThoseWithTheSameFiltersMeet() {
        add("a", 2, 1500);
        waiting.add(new QueueTicket("cave", "", waiting.get(0).members(), 1500, Map.of("map", "CAVE"), 0, 0));
        add("b", 2, 1500);
        assertThat(teams(PAIRS, 0)).containsExactly("[[a], [b]]");
    }

    @Test
    void computersFillTheRestAfterTheirTime() {
        add("a", 1, 1500, "b", 1, 1500);
        MatchQueue rules = PAIRS.computersAfter(30);
        assertThat(teams(rules, 29_999)).isEmpty();
        assertThat(Grouping.of(rules, waiting, 30_000, 9).get(0).seats(GameAccess.teamSizes(rules)))
                .containsExactly(
                        new PlannedSeat("a", 0),
                        new PlannedSeat("", 0),
                        new PlannedSeat("b", 1),
                        new PlannedSeat("", 1));
    }

    /** Takes each ticket's id, size and rating. */
    private void add(Object... tickets) {
        for (int at = 0; at < tickets.length; at += 3) {
            String id = (String) tickets[at];
            List<PartyMember> members = Collections.nCopies((int) tickets[at + 1], new PartyMember(id, id));
            waiting.add(new QueueTicket(id, "", members, (int) tickets[at + 2], Map.of(), 0, 0));
        }
    }

    private List<String> teams(MatchQueue rules, long nowMs) {
        return Grouping.of(rules, waiting, nowMs, 99).stream()
                .map(lineup -> lineup.teams().stream()
                        .map(team -> team.stream().map(QueueTicket::id).toList())
                        .toList()
                        .toString())
                .toList();
    }
}
