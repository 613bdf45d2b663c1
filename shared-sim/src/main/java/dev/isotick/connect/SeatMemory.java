package dev.isotick.connect;

import dev.isotick.internal.bits.Texts;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The guest, and the tokens, that outlive a page. A tab keeps its own for each room, so a reload has it and a friend's link does not.
 * The device keeps the game's latest, with which a new tab can take a seat back if nobody is connected to it.
 */
final class SeatMemory {
    private static final int ROOM = 0;
    private static final int TOKEN = 1;
    private static final int IS_PRIVATE = 2;

    private final Platform platform;
    private final String deviceKey;

    /** For a platform with no storage. */
    private String guest = "";

    SeatMemory(Platform platform, String game) {
        this.platform = platform;
        deviceKey = "seat." + game;
    }

    /** Returns what every call that passes the admit handler says of the player. An empty guest asks for a new one. */
    Map<String, Object> introduce(PlayRequest player) {
        Map<String, Object> body = new LinkedHashMap<>();
        String kept = platform.recall("guest", false);
        body.put("name", player.name);
        body.put("guest", kept.isEmpty() ? guest : kept);
        String proof = player.credential.get();
        if (proof != null && !proof.isEmpty()) {
            body.put("credential", proof);
        }
        return body;
    }

    void keepGuest(Platform.Reply reply) {
        if (!reply.text("guest").isEmpty()) {
            guest = reply.text("guest");
            platform.remember("guest", guest, false);
        }
    }

    String tokenOfTab(String room, boolean spectating) {
        return platform.recall(tabKey(room, spectating), true);
    }

    /** Keeps a token, or with nothing, forgets it. */
    void keepForTab(String room, boolean spectating, String token) {
        platform.remember(tabKey(room, spectating), token, true);
    }

    void keepForDevice(Place place) {
        platform.remember(deviceKey, place.room() + " " + place.token() + " " + place.reply.text("private"), false);
    }

    void forget(Place place, boolean spectating) {
        keepForTab(place.room(), spectating, "");
        if (ofDevice(TOKEN).equals(place.token())) {
            platform.remember(deviceKey, "", false);
        }
    }

    /** Returns the room of the device's seat if that would do: it is the one named, or any public one will. */
    String roomOfDevice(String named, boolean anyWillDo) {
        boolean fits = named.isEmpty()
                ? anyWillDo && ofDevice(IS_PRIVATE).equals("false")
                : ofDevice(ROOM).equals(named);
        return fits ? ofDevice(ROOM) : "";
    }

    String tokenOfDevice() {
        return ofDevice(TOKEN);
    }

    private String ofDevice(int part) {
        String[] parts = Texts.split(platform.recall(deviceKey, false), ' ');
        return part < parts.length ? parts[part] : "";
    }

    private static String tabKey(String room, boolean spectating) {
        return (spectating ? "watch." : "token.") + room;
    }
}
