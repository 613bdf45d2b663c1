package dev.isotick.internal.server.matchmaking;

import dev.isotick.game.GameAccess;
import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.accounts.Rating;
import dev.isotick.internal.server.database.Transaction;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** The steps in a {@link FormedMatch}'s life. Each does nothing if it has been taken before. */
final class Matches {
    /** The rooms of those that are forming, by when everybody must have arrived. */
    static final String DEADLINES = "match-deadlines";

    /** The rooms of those that were called off, until they have been closed. */
    static final String CALLED_OFF = "called-off";

    private final AccountStore accounts;
    private final LongSupplier clockMs;

    Matches(AccountStore accounts, LongSupplier clockMs) {
        this.accounts = accounts;
        this.clockMs = clockMs;
    }

    Optional<FormedMatch> get(Transaction transaction, String room) throws IOException {
        return room.isEmpty() ? Optional.empty() : transaction.get(key(room), FormedMatch.class);
    }

    /** Gives some tickets a room that has been opened for them. If one is gone, the others stay, and it returns false. */
    boolean form(Transaction transaction, GameQueue queue, Lineup lineup, String room) throws IOException {
        transaction.fetch(lineup.tickets().stream()
                .map(ticket -> Tickets.key(ticket.id()))
                .toList());
        for (QueueTicket ticket : lineup.tickets()) {
            if (Tickets.get(transaction, ticket.id()).isEmpty()) {
                transaction.addToList(CALLED_OFF, room, 0);
                return false;
            }
        }
        for (QueueTicket ticket : lineup.tickets()) {
            Tickets.remove(transaction, ticket, where -> where.matched(room));
        }
        List<PlannedSeat> seats = lineup.seats(GameAccess.teamSizes(queue.rules()));
        List<String> people = seats.stream()
                .map(PlannedSeat::account)
                .filter(each -> !each.isEmpty())
                .toList();
        boolean rated = GameAccess.isRated(queue.rules()) && people.size() == seats.size();
        put(transaction, new FormedMatch(room, queue.id(), rated, seats, lineup.tickets(), people));
        transaction.addToList(
                DEADLINES, room, (double) (clockMs.getAsLong() + 1000L * GameAccess.arrivalSeconds(queue.rules())));
        return true;
    }

    void arrived(Transaction transaction, String room, String account) throws IOException {
        FormedMatch match = get(transaction, room).orElse(null);
        if (match != null && match.awaited().contains(account)) {
            FormedMatch next = match.afterArrivalOf(account);
            put(transaction, next);
            if (!next.forming()) {
                transaction.removeFromList(DEADLINES, room);
            }
        }
    }

    /** Lets a player out of a match. One that is forming is called off; any other goes on, and they will have lost it. */
    void left(Transaction transaction, String room, String account) throws IOException {
        FormedMatch match = get(transaction, room).orElse(null);
        if (match != null && match.forming()) {
            callOff(transaction, match, List.of(account));
        } else {
            free(transaction, room, account);
        }
    }

    /** Calls a match off if it is still forming. */
    void deadlinePassed(Transaction transaction, String room) throws IOException {
        FormedMatch match = get(transaction, room).orElse(null);
        transaction.removeFromList(DEADLINES, room);
        if (match != null && match.forming()) {
            callOff(transaction, match, match.awaited());
        }
    }

    /** Counts an outcome. The match's record goes in the same transaction, which is what makes that happen only once. */
    void settle(Transaction transaction, String room, List<Integer> places, List<Integer> stayed) throws IOException {
        FormedMatch match = get(transaction, room).orElse(null);
        if (match == null) {
            return;
        }
        transaction.remove(key(room));
        transaction.removeFromList(DEADLINES, room);
        List<List<Rating>> teams = Stream.<List<Rating>>generate(ArrayList::new)
                .limit(places.size())
                .toList();
        for (PlannedSeat seat : match.seats()) {
            free(transaction, room, seat.account());
            teams.get(seat.team())
                    .add(accounts.get(transaction, seat.account())
                            .rating(match.queue())
                            .drifted());
        }
        int[] placeInTeam = new int[places.size()];
        for (int seat = 0; seat < match.seats().size() && match.rated(); seat++) {
            int team = match.seats().get(seat).team();
            List<Integer> theirs = new ArrayList<>(places);
            if (!stayed.contains(seat)) {
                theirs.set(team, Collections.max(places) + 1);
            }
            Rating next = Rating.after(teams, theirs, team).get(placeInTeam[team]++);
            PartyMember member = match.member(match.seats().get(seat).account()).orElse(null);
            if (member != null) {
                accounts.rate(transaction, member.account(), member.name(), match.queue(), next);
            }
        }
    }

    void put(Transaction transaction, FormedMatch match) throws IOException {
        transaction.put(key(match.room()), match, AccountStore.RESULT_MEMORY);
    }

    /** The tickets that are not to blame go back with the time when they came, which puts them at the front. */
    private void callOff(Transaction transaction, FormedMatch match, List<String> toBlame) throws IOException {
        transaction.remove(key(match.room()));
        transaction.removeFromList(DEADLINES, match.room());
        transaction.addToList(CALLED_OFF, match.room(), 0);
        for (QueueTicket ticket : match.tickets()) {
            if (toBlame.stream().noneMatch(ticket::has)) {
                Tickets.add(transaction, ticket.seenAt(clockMs.getAsLong()));
            } else {
                String why = ticket.size() == 1
                        ? "You did not join your match, so it was called off."
                        : "Somebody in your party did not join the match, so it was called off.";
                Tickets.moveMembers(transaction, ticket, where -> where.free(why));
            }
        }
    }

    private static void free(Transaction transaction, String room, String account) throws IOException {
        if (Whereabouts.of(transaction, account).room().equals(room)) {
            Whereabouts.change(transaction, account, where -> where.free(""));
        }
    }

    private static String key(String room) {
        return "match/" + room;
    }
}
