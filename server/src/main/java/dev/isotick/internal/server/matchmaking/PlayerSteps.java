package dev.isotick.internal.server.matchmaking;

import dev.isotick.game.GameAccess;
import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.database.Transaction;
import dev.isotick.internal.server.ids.RandomIds;
import dev.isotick.internal.server.ids.RoomCode;
import dev.isotick.internal.server.limits.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that a player can do about parties and queues. Each step is one transaction, and blocks. */
public final class PlayerSteps {
    /** Bounds what a pass reads, and so how long it takes. */
    static final int MAX_TICKETS = 100_000;

    private static final long RENEW_PARTY_MS = Duration.ofHours(1).toMillis();

    private final Database database;
    private final AccountStore accounts;
    private final Matches matches;
    private final LongSupplier clockMs;

    public PlayerSteps(Database database, AccountStore accounts, LongSupplier clockMs) {
        this.database = database;
        this.accounts = accounts;
        this.clockMs = clockMs;
        matches = new Matches(accounts, clockMs);
    }

    /** Returns their status, and keeps their ticket and their party from expiring. */
    public PlayerStatus current(PartyMember player) throws IOException {
        return step(player, transaction -> {
            Whereabouts where = Whereabouts.of(transaction, player.account());
            QueueTicket ticket = Tickets.get(transaction, where.ticket()).orElse(null);
            PlayerParty party = PlayerParty.get(transaction, where.party()).orElse(null);
            if (ticket != null) {
                Tickets.renew(transaction, ticket, clockMs.getAsLong());
            }
            if (party != null && clockMs.getAsLong() - party.savedMs() > RENEW_PARTY_MS) {
                PlayerParty.put(transaction, party.code(), party.members(), clockMs.getAsLong());
            }
        });
    }

    /** Opens a party, unless they are in one. */
    public PlayerStatus openParty(PartyMember player) throws IOException {
        return step(player, transaction -> {
            if (partyOf(transaction, player.account()).isEmpty()) {
                PlayerParty.put(transaction, RandomIds.room(), List.of(player), clockMs.getAsLong());
            }
        });
    }

    public PlayerStatus joinParty(PartyMember player, String code) throws IOException {
        return step(player, transaction -> {
            PlayerParty party = PlayerParty.get(transaction, code)
                    .orElseThrow(
                            () -> new Refusal(404, "unknown-party", "No party has that code. It may have broken up."));
            if (party.without(player.account()).size() < party.members().size()) {
                return;
            }
            if (party.members().size() >= PlayerParty.MAX_MEMBERS) {
                throw new Refusal(409, "party-full", "That party is full.");
            }
            leaveParty(transaction, player.account());
            withdraw(transaction, player.account(), "");
            withdraw(
                    transaction, party.members().get(0).account(), "Your party has changed, so it has left the queue.");
            List<PartyMember> members =
                    Stream.concat(party.members().stream(), Stream.of(player)).toList();
            PlayerParty.put(transaction, code, members, clockMs.getAsLong());
        });
    }

    public PlayerStatus leaveParty(PartyMember player) throws IOException {
        return step(player, transaction -> leaveParty(transaction, player.account()));
    }

    /** Queues a player with their party. To ask again for the same changes nothing, and for another replaces the ticket. */
    public PlayerStatus enqueue(PartyMember player, GameQueue queue, Map<String, String> filters) throws IOException {
        if (database.size(Tickets.list(queue.id())) >= MAX_TICKETS) {
            throw new Refusal(503, "queue-full", "That queue is full. Try again later.");
        }
        return step(player, transaction -> {
            List<PartyMember> members = new ArrayList<>(partyOf(transaction, player.account())
                    .map(PlayerParty::members)
                    .orElse(List.of(player)));
            if (!members.set(0, player).account().equals(player.account())) {
                throw new Refusal(409, "not-leader", "Only your party's leader can queue it.");
            }
            if (IntStream.of(GameAccess.teamSizes(queue.rules())).allMatch(size -> size < members.size())) {
                throw new Refusal(409, "party-too-big", "Your party is too big for a team in that queue.");
            }
            QueueTicket earlier = Tickets.get(
                            transaction,
                            Whereabouts.of(transaction, player.account()).ticket())
                    .orElse(null);
            if (earlier != null
                    && earlier.queue().equals(queue.id())
                    && earlier.filters().equals(filters)) {
                return;
            }
            double points = 0;
            for (PartyMember member : members) {
                if (matches.get(
                                transaction,
                                Whereabouts.of(transaction, member.account()).room())
                        .isPresent()) {
                    throw member.equals(player)
                            ? new Refusal(409, "in-a-match", "You are still in a match.")
                            : new Refusal(409, "in-a-match", "Somebody in your party is still in a match.");
                }
                points += accounts.get(transaction, member.account())
                        .rating(queue.id())
                        .points();
            }
            withdraw(transaction, player.account(), "");
            long nowMs = clockMs.getAsLong();
            Tickets.add(
                    transaction,
                    new QueueTicket(
                            RandomIds.token(), queue.id(), members, points / members.size(), filters, nowMs, nowMs));
        });
    }

    /** Takes their ticket out of its queue, or lets them out of their match. */
    public PlayerStatus cancel(PartyMember player) throws IOException {
        return step(player, transaction -> {
            withdraw(transaction, player.account(), "");
            Whereabouts.change(transaction, player.account(), where -> where.free(""));
        });
    }

    /** Removes every trace of an account. */
    public void delete(String account) throws IOException {
        database.update(transaction -> {
            leaveParty(transaction, account);
            withdraw(transaction, account, "");
            FormedMatch match = matches.get(
                            transaction, Whereabouts.of(transaction, account).room())
                    .orElse(null);
            if (match != null) {
                matches.put(transaction, match.without(account));
            }
            Whereabouts.change(transaction, account, where -> where.free("").inParty(""));
            accounts.delete(transaction, account);
        });
    }

    public PlayerStatus status(Transaction transaction, String account) throws IOException {
        Whereabouts where = Whereabouts.of(transaction, account);
        Optional<QueueTicket> ticket = Tickets.get(transaction, where.ticket());
        Optional<FormedMatch> match = matches.get(transaction, where.room());
        Optional<PlayerParty> party = PlayerParty.get(transaction, where.party());
        Optional<String[]> queue = ticket.map(QueueTicket::queue)
                .or(() -> match.map(FormedMatch::queue))
                .map(id -> id.split("/", 2));
        List<PlayerStatus.Shown> members = new ArrayList<>();
        for (PartyMember member : party.map(PlayerParty::members).orElse(List.of())) {
            members.add(new PlayerStatus.Shown(
                    member.name(), members.isEmpty(), member.account().equals(account)));
        }
        return new PlayerStatus(
                match.isPresent() ? "matched" : ticket.isPresent() ? "waiting" : "none",
                ticket.map(QueueTicket::id).orElse(null),
                queue.map(parts -> parts[0]).orElse(null),
                queue.map(parts -> parts[1]).orElse(null),
                ticket.map(each -> Math.max(0, clockMs.getAsLong() - each.sinceMs()) / 1000)
                        .orElse(null),
                match.map(FormedMatch::room).orElse(null),
                match.map(each -> each.teamOf(account)).orElse(null),
                party.map(each -> RoomCode.of(each.code(), false)).orElse(null),
                members,
                where.notice().isEmpty() ? null : where.notice());
    }

    private PlayerStatus step(PartyMember player, Database.Update update) throws IOException {
        return database.transact(transaction -> {
            update.run(transaction);
            return status(transaction, player.account());
        });
    }

    private void leaveParty(Transaction transaction, String account) throws IOException {
        PlayerParty party = partyOf(transaction, account).orElse(null);
        if (party != null) {
            if (party.members().size() > 1) {
                withdraw(transaction, account, "Your party has changed, so it has left the queue.");
            }
            Whereabouts.change(transaction, account, where -> where.inParty(""));
            PlayerParty.put(transaction, party.code(), party.without(account), clockMs.getAsLong());
        }
    }

    /** Gives up a ticket that waits, or one whose match is forming, since that could come back. */
    private void withdraw(Transaction transaction, String account, String why) throws IOException {
        Whereabouts where = Whereabouts.of(transaction, account);
        QueueTicket ticket = Tickets.get(transaction, where.ticket()).orElse(null);
        if (ticket != null) {
            Tickets.remove(transaction, ticket, each -> each.free(why));
        } else if (matches.get(transaction, where.room())
                .filter(FormedMatch::forming)
                .isPresent()) {
            matches.left(transaction, where.room(), account);
        }
    }

    private static Optional<PlayerParty> partyOf(Transaction transaction, String account) throws IOException {
        return PlayerParty.get(transaction, Whereabouts.of(transaction, account).party());
    }
}
