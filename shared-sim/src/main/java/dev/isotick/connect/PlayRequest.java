package dev.isotick.connect;

import dev.isotick.game.Game;
import dev.isotick.internal.control.RoomLinks;
import dev.isotick.transport.CloseReason;
import dev.isotick.world.Data;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that a player asks for. It is immutable. Unless told, that is one seat in any public room with the usual options. */
public final class PlayRequest {
    String name = "";
    String room = "";
    String code = "";
    String again = "";
    String transfer = "";
    boolean inPrivate;
    boolean spectating;
    boolean offline;
    int players = 1;
    Map<String, String> options = new LinkedHashMap<>();
    TransportChoice transport = TransportChoice.AUTO;
    Supplier<@Nullable String> credential = () -> null;

    private PlayRequest() {}

    /** Starts with the player's name, which may be empty. */
    public static PlayRequest of(String name) {
        return new PlayRequest().name(name);
    }

    /** Returns the player's name. */
    public String name() {
        return name;
    }

    /** Sets the player's name. */
    public PlayRequest name(String newName) {
        PlayRequest next = copy();
        next.name = newName;
        return next;
    }

    /** Returns the room's id, or nothing if it names none. */
    public String room() {
        return room;
    }

    /** Names a room by its id or its invite link; or with nothing, none. */
    public PlayRequest room(String idOrLink) {
        PlayRequest next = copy();
        next.room = idOrLink.isEmpty() ? "" : cleaned(idOrLink);
        next.code = "";
        next.again = "";
        next.transfer = "";
        return next;
    }

    /** Names a room by whatever a player typed or pasted: its code, its id or its link. Any options will then do. */
    public PlayRequest code(String typed) {
        PlayRequest next = only("");
        next.code = cleaned(typed);
        return next;
    }

    /** Returns what leads to the match after an earlier one, or nothing. */
    public String again() {
        return again;
    }

    /** Asks for the match after an earlier one, by what {@link #again()} gave. A room that it names comes first. */
    public PlayRequest again(String key) {
        PlayRequest next = copy();
        next.again = key;
        return next;
    }

    /** Sets whether a request that names no room opens a private one. */
    public PlayRequest inPrivate(boolean isPrivate) {
        PlayRequest next = copy();
        next.inPrivate = isPrivate;
        return next;
    }

    /** Returns whether the player only watches. */
    public boolean spectating() {
        return spectating && !offline;
    }

    /** Sets whether the player only watches. */
    public PlayRequest spectating(boolean watches) {
        PlayRequest next = copy();
        next.spectating = watches;
        return next;
    }

    /** Returns whether the match runs here, with no server. */
    public boolean offline() {
        return offline;
    }

    /** Sets whether the match runs here, with no server. */
    public PlayRequest offline(boolean isOffline) {
        PlayRequest next = copy();
        next.offline = isOffline;
        return next;
    }

    /** Sets how many share this connection, as at one keyboard. */
    public PlayRequest players(int count) {
        PlayRequest next = copy();
        next.players = count;
        return next;
    }

    /** Sets one of the game's own options, as it would be typed. */
    public PlayRequest option(String option, String value) {
        PlayRequest next = copy();
        next.options = new LinkedHashMap<>(options);
        next.options.put(option, value);
        return next;
    }

    /** Sets what packets travel by. */
    public PlayRequest transport(TransportChoice choice) {
        PlayRequest next = copy();
        next.transport = choice;
        return next;
    }

    /** Sets what the server's admit handler is shown; null is a guest's. It is asked at each join, since a sign-in runs out. */
    public PlayRequest credential(Supplier<@Nullable String> source) {
        PlayRequest next = copy();
        next.credential = source;
        return next;
    }

    /**
     * Returns the game's options as it asks for them.
     *
     * @throws IllegalArgumentException if it asks for anything that the game does not have
     */
    public Data optionsFor(Game game) {
        int most = game.playersPerConnection();
        if (players < 1 || players > most) {
            throw new IllegalArgumentException("players must be " + (most == 1 ? "1" : "1 to " + most));
        }
        Data chosen = game.options();
        for (Map.Entry<String, String> option : options.entrySet()) {
            game.rulebook().options.setAsVisitor(chosen, option.getKey(), option.getValue());
        }
        return chosen;
    }

    /** Names a room, whatever its options. */
    PlayRequest only(String id) {
        PlayRequest next = room(id);
        next.options = new LinkedHashMap<>();
        return next;
    }

    /** Asks for the place that the detail of a {@link CloseReason#SENT_ON} names. */
    PlayRequest sentOn(String detail) {
        int space = detail.indexOf(' ');
        PlayRequest next = only(detail.substring(0, Math.max(0, space)));
        next.transfer = detail.substring(space + 1);
        return next;
    }

    /** A text with no room in it must not come to mean any room. */
    static String cleaned(String typed) {
        String found = RoomLinks.roomIn(typed);
        return found.isEmpty() ? "0" : found;
    }

    private PlayRequest copy() {
        PlayRequest copy = new PlayRequest();
        copy.name = name;
        copy.room = room;
        copy.code = code;
        copy.again = again;
        copy.transfer = transfer;
        copy.inPrivate = inPrivate;
        copy.spectating = spectating;
        copy.offline = offline;
        copy.players = players;
        copy.options = options;
        copy.transport = transport;
        copy.credential = credential;
        return copy;
    }
}
