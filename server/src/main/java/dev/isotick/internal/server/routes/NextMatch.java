package dev.isotick.internal.server.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.http.JsonBody;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.store.RoomSpec;
import java.util.Base64;
import java.util.List;

/**
 * What leads from a room to the match after it. It holds only what a visitor could have asked for, so it needs no
 * signature; and it outlives the room, so the server need remember nothing.
 *
 * @param after the id of the room that it follows
 * @param choices the request for a room like that one
 */
record NextMatch(String after, JsonBody choices) {
    /** Returns it as a text that can go in an address. */
    static String keyOf(HostedRoom room) {
        ObjectNode json = RoomChoices.write(room).put("after", room.id());
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(json.toString().getBytes(UTF_8));
    }

    static NextMatch read(String key) {
        try {
            JsonBody choices =
                    JsonBody.parse(Base64.getUrlDecoder().decode(key)).allowOnly(RoomChoices.keys(List.of("after")));
            return new NextMatch(
                    choices.text("after").filter(RoomSpec::isId).orElseThrow(IllegalArgumentException::new), choices);
        } catch (IllegalArgumentException | Refusal e) {
            throw Refusal.badRequest("'again' must be what an earlier join gave. This link may have been cut short.");
        }
    }
}
