package dev.isotick.internal.server.matchmaking;

import dev.isotick.internal.server.database.Transaction;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Players who queue together. The first leads. */
record PlayerParty(String code, List<PartyMember> members, long savedMs) {
    static final int MAX_MEMBERS = 16;

    static Optional<PlayerParty> get(Transaction transaction, String code) throws IOException {
        return code.isEmpty() ? Optional.empty() : transaction.get(key(code), PlayerParty.class);
    }

    /** Saves a party for another day, and its members' ways to it; or with no members, removes it. */
    static void put(Transaction transaction, String code, List<PartyMember> members, long nowMs) throws IOException {
        if (members.isEmpty()) {
            transaction.remove(key(code));
        } else {
            transaction.put(key(code), new PlayerParty(code, members, nowMs), Whereabouts.LIFE);
        }
        for (PartyMember member : members) {
            Whereabouts.change(transaction, member.account(), where -> where.inParty(code));
        }
    }

    List<PartyMember> without(String account) {
        return members.stream()
                .filter(member -> !member.account().equals(account))
                .toList();
    }

    private static String key(String code) {
        return "party/" + code;
    }
}
