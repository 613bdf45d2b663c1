package dev.isotick.internal.server.room.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.internal.bits.Malformed;
import java.io.IOException;
import java.util.List;

/** Who has a seat in a relay room, as that is kept for the next process: JSON, with each token hashed. */
record SavedSeats(List<Entry> seats) {
    private static final ObjectMapper JSON = new ObjectMapper();

    record Entry(int seat, String name, String tokenHash, boolean joined) {}

    static SavedSeats of(List<RelaySeat> seats) {
        return new SavedSeats(seats.stream()
                .map(seat -> new Entry(seat.number, seat.name, seat.tokenHash, seat.joined))
                .toList());
    }

    static SavedSeats read(byte[] json) {
        try {
            return json.length == 0 ? new SavedSeats(List.of()) : JSON.readValue(json, SavedSeats.class);
        } catch (IOException e) {
            throw new Malformed("its seats are not valid JSON");
        }
    }

    byte[] write() {
        return JSON.valueToTree(this).toString().getBytes(UTF_8);
    }
}
