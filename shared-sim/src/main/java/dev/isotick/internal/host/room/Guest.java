package dev.isotick.internal.host.room;

import dev.isotick.internal.host.input.Inboxes;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import org.jspecify.annotations.Nullable;

/** Someone with a place in the room, from booking it until they are gone for good. Their connections come and go. */
public final class Guest extends PassHolder {
    static final int NOT_YET = Integer.MAX_VALUE;

    /** Their seats; a spectator has none. */
    public final Party party;

    /** Their name as they typed it, made fit to show. It may be empty. */
    String typedName;

    final SeatState[] seatStates;
    final Inboxes inboxes;

    final Identity identity;

    /** The tick on which the world applied their join. It tells them from whoever had the seat before. */
    int joinedTick = NOT_YET;

    /** How many messages they have sent. */
    int messages;

    final IdleWatch.Timer idleTimer = new IdleWatch.Timer();

    double searchMs = Double.NEGATIVE_INFINITY;

    /** Null until they first connect. */
    @Nullable
    Peer peer;

    Guest(Room room, Party party, String name, Identity identity) {
        this.identity = identity;
        this.party = party;
        typedName = Names.clean(name, Layout.MAX_NAME_LENGTH);

        inboxes = new Inboxes(room.rules, party, room.settings);
        seatStates = new SeatState[party.size()];
        for (int player = 0; player < seatStates.length; player++) {
            seatStates[player] = new SeatState(this, player);
        }
    }

    boolean isSpectator() {
        return seatStates.length == 0;
    }

    boolean wasInBy(int tick) {
        return joinedTick <= tick;
    }

    /** Returns a number that changes whenever they do something. */
    int activity() {
        int activity = messages;
        for (SeatState seatState : seatStates) {
            activity += seatState.inbox().activity();
        }
        return activity;
    }
}
