package dev.isotick.internal.server.matchmaking;

import dev.isotick.internal.server.database.Transaction;
import java.io.IOException;
import java.time.Duration;
import java.util.function.UnaryOperator;

/**
 * Where a player is. Each part may be empty, or may name something that has expired.
 *
 * @param notice why they are no longer in the queue
 */
record Whereabouts(String party, String ticket, String room, String notice) {
    /** How long it is kept, and so a party or a ticket, after its last change. */
    static final Duration LIFE = Duration.ofDays(1);

    private static final Whereabouts NOWHERE = new Whereabouts("", "", "", "");

    static Whereabouts of(Transaction transaction, String account) throws IOException {
        return transaction.get(key(account), Whereabouts.class).orElse(NOWHERE);
    }

    static void change(Transaction transaction, String account, UnaryOperator<Whereabouts> change) throws IOException {
        Whereabouts next = change.apply(of(transaction, account));
        if (next.equals(NOWHERE)) {
            transaction.remove(key(account));
        } else {
            transaction.put(key(account), next, LIFE);
        }
    }

    Whereabouts inParty(String code) {
        return new Whereabouts(code, ticket, room, notice);
    }

    Whereabouts waiting(String id) {
        return new Whereabouts(party, id, "", "");
    }

    Whereabouts matched(String id) {
        return new Whereabouts(party, "", id, "");
    }

    Whereabouts free(String why) {
        return new Whereabouts(party, "", "", why);
    }

    private static String key(String account) {
        return "player/" + account;
    }
}
