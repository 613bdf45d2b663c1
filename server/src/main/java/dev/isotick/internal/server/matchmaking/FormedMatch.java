package dev.isotick.internal.server.matchmaking;

import dev.isotick.internal.match.PlannedSeat;
import java.util.List;
import java.util.Optional;

/**
 * A match, from when its tickets are taken until its outcome is counted. In JSON, which a later release must go on reading.
 *
 * @param seats whom each seat of its room is for
 * @param awaited the accounts that have yet to arrive. It is forming for as long as there are any.
 */
record FormedMatch(
        String room,
        String queue,
        boolean rated,
        List<PlannedSeat> seats,
        List<QueueTicket> tickets,
        List<String> awaited) {
    boolean forming() {
        return !awaited.isEmpty();
    }

    FormedMatch afterArrivalOf(String account) {
        return new FormedMatch(
                room,
                queue,
                rated,
                seats,
                tickets,
                awaited.stream().filter(each -> !each.equals(account)).toList());
    }

    /** Returns it with no trace of an account that is being deleted. */
    FormedMatch without(String account) {
        return new FormedMatch(
                room,
                queue,
                rated,
                seats.stream()
                        .map(seat -> seat.account().equals(account) ? new PlannedSeat("", seat.team()) : seat)
                        .toList(),
                tickets.stream().map(ticket -> ticket.without(account)).toList(),
                awaited);
    }

    Optional<PartyMember> member(String account) {
        return tickets.stream()
                .flatMap(ticket -> ticket.members().stream())
                .filter(member -> member.account().equals(account))
                .findFirst();
    }

    int teamOf(String account) {
        return seats.stream()
                .filter(seat -> seat.account().equals(account))
                .findFirst()
                .map(PlannedSeat::team)
                .orElse(-1);
    }
}
