package dev.isotick.session;

import dev.isotick.game.Game;
import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.store.Party;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;

/** Somebody who asks a {@link Host} for a place. It is immutable. */
public final class Arrival {
    final String name;
    /** None for a spectator. */
    final int players;

    final Identity identity;

    Arrival(String name, int players, Identity identity) {
        this.name = name;
        this.players = players;
        this.identity = identity;
    }

    /** Returns a guest who wants to play. */
    public static Arrival of(String name) {
        return new Arrival(name, 1, Identity.GUEST);
    }

    /** Returns their name, as it was given. */
    public String name() {
        return name;
    }

    /** Returns the id of their account, or nothing. */
    public String account() {
        return identity.account();
    }

    /** Has them watch, and not play. */
    public Arrival spectating() {
        return new Arrival(name, 0, identity);
    }

    /**
     * Has several share the connection, each with a seat and a pad of their own, up to the game's {@link
     * Game#playersPerConnection}. The account and the profile are the first one's.
     */
    public Arrival players(int count) {
        if (count < 1 || count > Party.MAX_SIZE) {
            throw new IllegalArgumentException("a connection takes 1 to " + Party.MAX_SIZE + " players, not " + count);
        }
        return new Arrival(name, count, identity);
    }

    /** Gives them an account, which has at most one seat in a room. Its id is 1 to 255 characters. */
    public Arrival account(String id) {
        int length = CodePoints.of(id).length;
        if (length < 1 || length > Identity.MAX_ACCOUNT_LENGTH) {
            throw new IllegalArgumentException(
                    "an account's id must be 1 to " + Identity.MAX_ACCOUNT_LENGTH + " characters, not " + length);
        }
        return new Arrival(name, players, new Identity(id, identity.profile()));
    }

    /** Gives them values for the fields of the game's {@code profile()}, which are set before its {@code onJoin} rules run. */
    public Arrival profile(Data values) {
        return new Arrival(name, players, new Identity(identity.account(), values.copy()));
    }

    Identity identity() {
        return identity;
    }

    int playerCount() {
        return players;
    }

    void checkFor(Game game) {
        Data profile = identity.profile();
        if (profile != null && WorldAccess.shape(profile) != game.rulebook().seating.profile) {
            throw new IllegalArgumentException("this is not a profile of this Game object: start from its profile()");
        }
        if (players > game.playersPerConnection()) {
            throw new IllegalArgumentException("'" + game.id() + "' takes at most " + game.playersPerConnection()
                    + " on one connection, not " + players);
        }
    }
}
