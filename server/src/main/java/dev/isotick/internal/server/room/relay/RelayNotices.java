package dev.isotick.internal.server.room.relay;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.transport.Closure;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The JSON text messages that the host sends. A peer cannot send text, so it cannot forge one. */
final class RelayNotices {
    private RelayNotices() {}

    static byte[] welcome(int seat, int seats, List<RelaySeat> present) {
        ObjectNode notice = about("welcome", seat).put("seats", seats);
        ArrayNode players = notice.putArray("players");
        present.forEach(each -> players.addObject().put("seat", each.number).put("name", each.name));
        return bytes(notice);
    }

    static byte[] joined(int seat, String name) {
        return bytes(about("joined", seat).put("name", name));
    }

    static byte[] resumed(int seat, long received) {
        return bytes(about("resumed", seat).put("received", received));
    }

    static byte[] lost(int seat) {
        return bytes(about("lost", seat));
    }

    static byte[] back(int seat) {
        return bytes(about("back", seat));
    }

    static byte[] left(int seat, Closure why) {
        return bytes(about("left", seat).put("reason", why.reason().id()));
    }

    private static ObjectNode about(String type, int seat) {
        return JsonNodeFactory.instance.objectNode().put("type", type).put("seat", seat);
    }

    private static byte[] bytes(ObjectNode notice) {
        return notice.toString().getBytes(StandardCharsets.UTF_8);
    }
}
