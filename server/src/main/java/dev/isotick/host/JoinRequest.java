package dev.isotick.host;

import dev.isotick.game.Game;
import dev.isotick.session.Arrival;
import java.net.InetAddress;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What somebody sent to {@code /api/join}, or to a route for a room, a party or a queue. Only its guest has been checked. */
public final class JoinRequest {
    private final Game game;
    private final @Nullable String room;
    private final boolean opensRoom;
    private final String name;
    private final int players;
    private final @Nullable String credential;
    private final InetAddress address;
    private final String guest;
    private final Accounts accounts;
    private final Function<String, @Nullable String> headers;

    JoinRequest(
            Game game,
            @Nullable String room,
            boolean opensRoom,
            String name,
            int players,
            @Nullable String credential,
            InetAddress address,
            Function<String, @Nullable String> headers,
            String guest,
            Accounts accounts) {
        this.guest = guest;
        this.accounts = accounts;
        this.headers = headers;
        this.game = game;
        this.room = room;
        this.opensRoom = opensRoom;
        this.name = name;
        this.players = players;
        this.credential = credential;
        this.address = address;
    }

    /** Returns the game. For a relay room it is one with no rules, and the id {@code relay}. */
    public Game game() {
        return game;
    }

    /** Returns the room that they named, or null if any will do. */
    public @Nullable String room() {
        return room;
    }

    /** Returns whether they ask for a room of their own. One who would take any room may still get a new one. */
    public boolean opensRoom() {
        return opensRoom;
    }

    /** Returns the name that they typed, which may be empty. */
    public String name() {
        return name;
    }

    /** Returns whether they only want to watch. */
    public boolean spectating() {
        return players == 0;
    }

    /** Returns how many seats they ask for: more than one if several share a keyboard, and none to watch. */
    public int players() {
        return players;
    }

    /** Returns what they showed to prove who they are, or null. It is never a guest's. */
    public @Nullable String credential() {
        return credential;
    }

    /** Returns the account of the guest that they are, or nothing. It becomes theirs unless the handler gives them another. */
    public String guest() {
        return guest;
    }

    /** Returns what the server keeps for accounts, to fill a profile in from. */
    public Accounts accounts() {
        return accounts;
    }
    /** Returns a header of the request, such as {@code Cookie}, or null. */
    public @Nullable String header(String headerName) {
        return headers.apply(headerName);
    }

    /** Returns where the request came from. */
    public InetAddress address() {
        return address;
    }

    /** Returns them as a guest, under the name that they typed. */
    public Arrival arrival() {
        return arrivalAs(name);
    }

    /** Returns them as a guest, under another name. */
    public Arrival arrivalAs(String otherName) {
        return spectating()
                ? Arrival.of(otherName).spectating()
                : Arrival.of(otherName).players(players);
    }
}
