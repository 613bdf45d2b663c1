package dev.isotick.internal.server.matchmaking;

import java.util.List;
import java.util.Map;

/**
 * A party's place in a queue, or a lone player's.
 *
 * @param queue a {@link GameQueue#id}
 * @param rating the mean of its members' points
 * @param seenMs when one of them last asked after it, roughly
 */
public record QueueTicket(
        String id,
        String queue,
        List<PartyMember> members,
        double rating,
        Map<String, String> filters,
        long sinceMs,
        long seenMs) {
    int size() {
        return members.size();
    }

    boolean has(String account) {
        return members.stream().anyMatch(member -> member.account().equals(account));
    }

    QueueTicket seenAt(long nowMs) {
        return new QueueTicket(id, queue, members, rating, filters, sinceMs, nowMs);
    }

    QueueTicket without(String account) {
        List<PartyMember> others = members.stream()
                .filter(member -> !member.account().equals(account))
                .toList();
        return new QueueTicket(id, queue, others, rating, filters, sinceMs, seenMs);
    }
}
