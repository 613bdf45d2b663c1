package dev.isotick.internal.server.matchmaking;

import dev.isotick.game.GameAccess;
import dev.isotick.game.MatchQueue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides who plays whom, with no I/O. Each ticket in turn, oldest first, looks at a bounded number of its neighbours by
 * rating, so a pass costs little more than the sort.
 */
public final class Grouping {
    private static final int NEIGHBOURS_PER_SEAT = 8;
    private static final int MAX_PACKING_STEPS = 1000;

    /** A ticket, linked to the nearest unmatched ones with its filters. */
    private static final class Link {
        final QueueTicket ticket;
        final double rating;
        final double range;

        @Nullable
        Link lower;

        @Nullable
        Link higher;

        boolean taken;

        Link(QueueTicket ticket, double range) {
            this.ticket = ticket;
            this.range = range;
            rating = ticket.rating();
        }

        void take() {
            taken = true;
            if (lower != null) {
                lower.higher = higher;
            }
            if (higher != null) {
                higher.lower = lower;
            }
        }
    }

    private final int[] teamSizes;
    private final int seats;

    // The search for one match.
    private final List<Link> near = new ArrayList<>();
    private final List<List<Link>> teams = new ArrayList<>();
    private int steps;

    private Grouping(int[] teamSizes) {
        this.teamSizes = teamSizes;
        seats = IntStream.of(teamSizes).sum();
    }

    /** Returns up to so many matches, from tickets that are in the order in which they came. */
    public static List<Lineup> of(MatchQueue rules, List<QueueTicket> waiting, long nowMs, int most) {
        List<Link> links = new ArrayList<>(waiting.size());
        Map<Map<String, String>, List<Link>> byFilters = new HashMap<>();
        for (QueueTicket ticket : waiting) {
            Link link = new Link(ticket, GameAccess.rangeAfter(rules, Math.max(0, nowMs - ticket.sinceMs())));
            links.add(link);
            byFilters
                    .computeIfAbsent(ticket.filters(), unused -> new ArrayList<>())
                    .add(link);
        }
        byFilters.values().forEach(Grouping::linkByRating);
        Grouping search = new Grouping(GameAccess.teamSizes(rules));
        List<Lineup> lineups = new ArrayList<>();
        for (Link link : links) {
            boolean withComputers = GameAccess.computersAfterSeconds(rules) >= 0
                    && nowMs - link.ticket.sinceMs() >= 1000L * GameAccess.computersAfterSeconds(rules);
            if (!link.taken && lineups.size() < most && search.findTeams(link, withComputers)) {
                lineups.add(search.takeTeams());
            }
        }
        return lineups;
    }

    private static void linkByRating(List<Link> links) {
        links.sort(Comparator.comparingDouble(link -> link.rating));
        for (int at = 1; at < links.size(); at++) {
            links.get(at).lower = links.get(at - 1);
            links.get(at - 1).higher = links.get(at);
        }
    }

    private boolean findTeams(Link oldest, boolean withComputers) {
        if (gatherNear(oldest) < seats && !withComputers) {
            return false;
        }
        teams.clear();
        IntStream.of(teamSizes).forEach(size -> teams.add(new ArrayList<>()));
        // Parties are the hardest to place. The sort is stable, so among those of one size the nearest comes first.
        near.sort(Comparator.comparingInt(link -> -link.ticket.size()));
        steps = 0;
        for (int team = 0; team < teamSizes.length; team++) {
            if (oldest.ticket.size() <= teamSizes[team]) {
                teams.get(team).add(oldest);
                if (fill(0, 0)) {
                    return true;
                }
                teams.get(team).clear();
            }
        }
        if (withComputers && placeInEmptiestTeam(oldest)) {
            near.forEach(this::placeInEmptiestTeam);
            return true;
        }
        return false;
    }

    /** Finds those whose range has a ticket in it and who are in its, nearest first. Returns the players, with its own. */
    private int gatherNear(Link centre) {
        near.clear();
        int players = centre.ticket.size();
        Link lower = centre.lower;
        Link higher = centre.higher;
        for (int seen = 0; seen < NEIGHBOURS_PER_SEAT * seats; seen++) {
            boolean down =
                    lower != null && (higher == null || centre.rating - lower.rating <= higher.rating - centre.rating);
            Link next = down ? lower : higher;
            if (next == null || Math.abs(next.rating - centre.rating) > centre.range) {
                break;
            }
            if (Math.abs(next.rating - centre.rating) <= next.range) {
                near.add(next);
                players += next.ticket.size();
            }
            lower = down ? next.lower : lower;
            higher = down ? higher : next.higher;
        }
        return players;
    }

    /** Fills the teams from one on exactly, by backtracking. Tickets of one size are alike to it, so it tries only one. */
    private boolean fill(int team, int from) {
        if (team == teamSizes.length) {
            return true;
        }
        int free = freeIn(team);
        if (free == 0) {
            return fill(team + 1, 0);
        }
        for (int at = from, largest = free; at < near.size() && steps < MAX_PACKING_STEPS; at++) {
            Link link = near.get(at);
            if (!link.taken && link.ticket.size() <= largest) {
                steps++;
                link.taken = true;
                teams.get(team).add(link);
                if (fill(team, at + 1)) {
                    return true;
                }
                teams.get(team).remove(link);
                link.taken = false;
                largest = link.ticket.size() - 1;
            }
        }
        return false;
    }

    private boolean placeInEmptiestTeam(Link link) {
        int team = IntStream.range(0, teamSizes.length)
                .boxed()
                .max(Comparator.comparingInt(this::freeIn))
                .orElseThrow();
        return link.ticket.size() <= freeIn(team) && teams.get(team).add(link);
    }

    private int freeIn(int team) {
        int free = teamSizes[team];
        for (Link link : teams.get(team)) {
            free -= link.ticket.size();
        }
        return free;
    }

    private Lineup takeTeams() {
        for (int first = 0; first < teams.size(); first++) {
            for (int second = first + 1; second < teams.size(); second++) {
                balance(teams.get(first), teams.get(second));
            }
        }
        List<List<QueueTicket>> tickets = new ArrayList<>();
        for (List<Link> team : teams) {
            team.forEach(Link::take);
            tickets.add(team.stream().map(link -> link.ticket).toList());
        }
        return new Lineup(tickets);
    }

    /** Swaps tickets of one size, wherever that brings two teams' ratings closer. */
    private static void balance(List<Link> one, List<Link> other) {
        for (int i = 0; i < one.size(); i++) {
            for (int j = 0; j < other.size(); j++) {
                if (one.get(i).ticket.size() == other.get(j).ticket.size()) {
                    double gap = Math.abs(meanRating(one) - meanRating(other));
                    one.set(i, other.set(j, one.get(i)));
                    if (Math.abs(meanRating(one) - meanRating(other)) >= gap) {
                        one.set(i, other.set(j, one.get(i)));
                    }
                }
            }
        }
    }

    private static double meanRating(List<Link> team) {
        double sum = 0;
        int players = 0;
        for (Link link : team) {
            sum += link.rating * link.ticket.size();
            players += link.ticket.size();
        }
        return sum / players;
    }
}
