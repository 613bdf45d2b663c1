package dev.isotick.internal.host.room;

import dev.isotick.internal.host.input.InputInbox;
import dev.isotick.internal.match.LocalPlayer;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.match.Occupant;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.Presence;
import java.util.ArrayDeque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of a guest's seats. It is the same player to the world, whichever of their connections it is played over. */
public final class SeatState implements Occupant {
    final Guest guest;
    final int seat;
    /** The final tick of each of its actions that is not yet stored. */
    final ArrayDeque<Integer> unstoredTicks = new ArrayDeque<>();

    int storedActions;
    /** Whether the room's listeners have heard of its join, without which they must hear of no leave. */
    boolean announced;

    /** Which of the guest's players sits here, from 0. */
    private final int player;

    private @Nullable LocalPlayer standIn;

    SeatState(Guest guest, int player) {
        this.guest = guest;
        this.player = player;
        seat = guest.party.seat(player);
    }

    /** Returns the guest's newest connection. A seat is in the roster only once there has been one. */
    public Peer peer() {
        return Objects.requireNonNull(guest.peer);
    }

    public InputInbox inbox() {
        return guest.inboxes.of(player);
    }

    @Override
    public String name() {
        return Names.of(guest.typedName, seat, player);
    }

    @Override
    public boolean isComputer() {
        return false;
    }

    /** An account has one seat in a room, so those who share its keyboard are guests. */
    @Override
    public Identity identity() {
        return player == 0 ? guest.identity : Identity.GUEST;
    }

    @Override
    public Presence presence() {
        return !peer().isConnected() ? Presence.LOST : peer().hidden ? Presence.AWAY : Presence.HERE;
    }

    @Override
    public void play(Simulation simulation, Frame frame) {
        int commands = frame.commands.size();
        inbox().take(simulation.tick() + 1, frame);
        if (!peer().wantsStandIn()) {
            standIn = null;
        } else if (frame.commands.size() == commands) {
            standIn = standIn == null ? peer().room.roster.standIn(seat) : standIn;
            if (standIn != null) {
                standIn.play(simulation, frame);
            }
            // A client numbers its seat's actions, and only a welcome tells it of those that it did not send.
            int actions = frame.commands.size() - commands;
            inbox().numberActionsFrom(inbox().actionsReceived() + actions);
            peer().broken |= actions > 0;
        }
    }
}
