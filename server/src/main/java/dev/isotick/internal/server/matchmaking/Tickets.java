package dev.isotick.internal.server.matchmaking;

import dev.isotick.internal.server.database.Transaction;
import java.io.IOException;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The tickets that wait. Each is in its queue's list by when it came, and in one list of all by when it times out. */
public final class Tickets {
    /** A hidden tab may ask only once a minute. */
    static final long TIMEOUT_MS = 90_000;

    private static final long RENEW_MS = 20_000;
    static final String TIMEOUTS = "ticket-timeouts";

    private Tickets() {}

    static String list(String queue) {
        return "queue/" + queue;
    }

    static String key(String id) {
        return "ticket/" + id;
    }

    static Optional<QueueTicket> get(Transaction transaction, String id) throws IOException {
        return id.isEmpty() ? Optional.empty() : transaction.get(key(id), QueueTicket.class);
    }

    public static void add(Transaction transaction, QueueTicket ticket) throws IOException {
        transaction.put(key(ticket.id()), ticket, Whereabouts.LIFE);
        transaction.addToList(list(ticket.queue()), ticket.id(), (double) ticket.sinceMs());
        transaction.addToList(TIMEOUTS, ticket.id(), (double) (ticket.seenMs() + TIMEOUT_MS));
        moveMembers(transaction, ticket, where -> where.waiting(ticket.id()));
    }

    /** Takes a ticket out, and says where its members are then. */
    static void remove(Transaction transaction, QueueTicket ticket, UnaryOperator<Whereabouts> then)
            throws IOException {
        transaction.remove(key(ticket.id()));
        transaction.removeFromList(list(ticket.queue()), ticket.id());
        transaction.removeFromList(TIMEOUTS, ticket.id());
        moveMembers(transaction, ticket, then);
    }

    static void renew(Transaction transaction, QueueTicket ticket, long nowMs) throws IOException {
        if (nowMs - ticket.seenMs() > RENEW_MS) {
            add(transaction, ticket.seenAt(nowMs));
        }
    }

    static void dropIfTimedOut(Transaction transaction, String id, long nowMs) throws IOException {
        Optional<QueueTicket> ticket = get(transaction, id);
        if (ticket.isEmpty()) {
            transaction.removeFromList(TIMEOUTS, id);
        } else if (ticket.get().seenMs() + TIMEOUT_MS <= nowMs) {
            remove(transaction, ticket.get(), where -> where.free("You were away, and lost your place in the queue."));
        }
    }

    static void moveMembers(Transaction transaction, QueueTicket ticket, UnaryOperator<Whereabouts> move)
            throws IOException {
        for (PartyMember member : ticket.members()) {
            Whereabouts.change(transaction, member.account(), move);
        }
    }
}
