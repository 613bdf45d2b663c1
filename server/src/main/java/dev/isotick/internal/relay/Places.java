package dev.isotick.internal.relay;

import dev.isotick.internal.config.RandomIds;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.room.GuestList;
import dev.isotick.internal.room.Names;
import dev.isotick.internal.room.Secrets;
import dev.isotick.transport.CloseReason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A relay room's seats, with the tickets and tokens that lead to them. Its room's lock guards it. */
final class Places {

    private static final int MAX_DEPARTED = 64;

    final List<Place> all = new ArrayList<>();

    private final int seats;

    private record Departed(String tokenHash, CloseReason reason) {}

    /** Those who might come back, and should be told why they cannot. Newest last. */
    private final Deque<Departed> departed = new ArrayDeque<>();

    private String numberPrefix = "";
    private int bookings;

    Places(int seats) {
        this.seats = seats;
    }

    /** Takes back the seats of an earlier process. Each counts as lost from now. */
    void restore(SavedPlaces saved, int epoch, long nowMs) {
        numberPrefix = epoch + "-";
        for (SavedPlaces.Seat seat : saved.seats()) {
            Place place = new Place(seat.seat(), seat.name(), seat.tokenHash());
            place.joined = seat.joined();
            place.lostMs = nowMs;
            all.add(place);
            newTicket(place, "", nowMs);
        }
    }

    /** Keeps the lowest free seat, if there is one. */
    Optional<RelayRoom.Pass> reserve(String name, long nowMs) {
        return IntStream.range(0, seats)
                .filter(seat -> all.stream().noneMatch(place -> place.seat == seat))
                .boxed()
                .findFirst()
                .map(seat -> {
                    String token = numberPrefix + ++bookings + "." + RandomIds.token();
                    Place place = new Place(seat, Names.of(name, seat, 0), Secrets.hash(token));
                    all.add(place);
                    return newTicket(place, token, nowMs);
                });
    }

    RelayRoom.Pass resume(String token, long nowMs) throws Refusal {
        String number = token.substring(0, token.indexOf('.') + 1);
        boolean known = number.isEmpty();
        String hash = Secrets.hash(token);
        for (Place place : all) {
            if (Secrets.match(place.tokenHash, hash)) {
                return newTicket(place, token, nowMs);
            }
            known |= place.tokenHash.startsWith(number);
        }
        for (Departed gone : departed) {
            if (Secrets.match(gone.tokenHash, hash)) {
                throw Refusal.of(gone.reason);
            }
        }
        throw Refusal.of(
                token.isEmpty() ? CloseReason.NO_TOKEN : known ? CloseReason.WRONG_TOKEN : CloseReason.UNKNOWN_SEAT);
    }

    /** Uses a ticket up. */
    Optional<Place> claim(String ticket) {
        Optional<Place> found = all.stream()
                .filter(place -> place.ticket != null && Secrets.match(place.ticket, ticket))
                .findFirst();
        found.ifPresent(place -> place.ticket = null);
        return found;
    }

    Optional<Place> of(Peer peer) {
        return all.stream().filter(place -> place.peer == peer).findFirst();
    }

    List<Place> joined() {
        return all.stream()
                .filter(place -> place.joined)
                .sorted(Comparator.comparingInt(place -> place.seat))
                .toList();
    }

    void expireTickets(long nowMs) {
        for (Place place : List.copyOf(all)) {
            if (place.ticket != null && nowMs - place.ticketMs > GuestList.TICKET_MS) {
                place.ticket = null;
                if (!place.joined) {
                    remove(place, CloseReason.GRACE_OVER);
                }
            }
        }
    }

    void remove(Place place, CloseReason reason) {
        all.remove(place);
        if ((reason == CloseReason.GRACE_OVER || reason == CloseReason.KICKED)
                && departed.add(new Departed(place.tokenHash, reason))
                && departed.size() > MAX_DEPARTED) {
            departed.remove();
        }
    }

    private static RelayRoom.Pass newTicket(Place place, String token, long nowMs) {
        String ticket = RandomIds.token();
        place.ticket = ticket;
        place.ticketMs = nowMs;
        return new RelayRoom.Pass(ticket, token);
    }
}
