package dev.isotick.internal.server.matchmaking;

import dev.isotick.internal.match.PlannedSeat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The tickets of one match, by team. A team that they do not fill gets computers. */
public record Lineup(List<List<QueueTicket>> teams) {
    public List<QueueTicket> tickets() {
        return teams.stream().flatMap(List::stream).toList();
    }

    /** Returns the seats of its room, team after team. */
    public List<PlannedSeat> seats(int[] teamSizes) {
        List<PlannedSeat> seats = new ArrayList<>();
        for (int team = 0; team < teamSizes.length; team++) {
            int end = seats.size() + teamSizes[team];
            for (QueueTicket ticket : teams.get(team)) {
                for (PartyMember member : ticket.members()) {
                    seats.add(new PlannedSeat(member.account(), team));
                }
            }
            seats.addAll(Collections.nCopies(end - seats.size(), new PlannedSeat("", team)));
        }
        return seats;
    }
}
