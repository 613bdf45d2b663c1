package dev.isotick.internal.room;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.rules.Seating;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Who is in each seat. The world catches up on its next tick: joins and leaves are worked out then, from what differs,
 * so they cannot pile up, and a leave never comes without its join.
 */
public final class Roster {
    /** How long a ticket is good for. */
    public static final int TICKET_MS = 20_000;

    /** A seat that is being kept for someone. */
    public record Reservation(int seat, String name, String ticket, double expiresMs) {}

    private final Game game;
    private final IntSupplier entropy;
    private final int computers;
    private final @Nullable Reservation[] reservations;
    private final @Nullable Occupant[] occupants;
    private final @Nullable Occupant[] inWorld;
    private final int[] neutral;

    public Roster(Game game, Settings settings, IntSupplier entropy) {
        this.game = game;
        this.entropy = entropy;
        computers = settings.get(Setting.COMPUTERS);
        int seats = settings.get(Setting.SEATS);
        reservations = new Reservation[seats];
        occupants = new Occupant[seats];
        inWorld = new Occupant[seats];
        neutral = game.rulebook().inputs.neutral(game.seats());
    }

    public int seats() {
        return occupants.length;
    }

    public @Nullable Occupant occupant(int seat) {
        return seat >= 0 && seat < seats() ? occupants[seat] : null;
    }

    /** Returns whether the world has applied this peer's join. */
    public boolean hasJoined(Peer peer) {
        return inWorld[peer.seat()] == peer;
    }

    /** Returns how many seats people hold or have reserved. */
    public int taken() {
        int taken = 0;
        for (int seat = 0; seat < seats(); seat++) {
            taken += isOpen(seat) ? 0 : 1;
        }
        return taken;
    }

    /** Returns whether a person is here, or the world has yet to see one go. */
    public boolean isLively() {
        for (int seat = 0; seat < seats(); seat++) {
            if (isPerson(occupants[seat]) || isPerson(inWorld[seat])) {
                return true;
            }
        }
        return false;
    }

    /** Keeps a seat: an empty one, or else a computer's, which plays on until the person arrives. Null if full. */
    public @Nullable Reservation reserve(String name, double nowMs) {
        int best = -1;
        for (int seat = seats() - 1; seat >= 0; seat--) {
            if (isOpen(seat) && (best < 0 || occupants[seat] == null)) {
                best = seat;
            }
        }
        if (best < 0) {
            return null;
        }
        String clean = Names.clean(name);
        reservations[best] = new Reservation(
                best, clean.isEmpty() ? "Player " + (best + 1) : clean, Secrets.create(entropy), nowMs + TICKET_MS);
        return reservations[best];
    }

    /** Seats whoever holds a ticket, which is then used up. Null if it is not good. */
    public @Nullable Reservation claim(String ticket, Occupant person) {
        for (Reservation reservation : reservations) {
            if (reservation != null && Secrets.match(reservation.ticket, ticket)) {
                reservations[reservation.seat] = null;
                occupants[reservation.seat] = person;
                return reservation;
            }
        }
        return null;
    }

    public void release(int seat) {
        occupants[seat] = null;
    }

    public void expire(double nowMs) {
        for (Reservation reservation : reservations) {
            if (reservation != null && nowMs > reservation.expiresMs) {
                reservations[reservation.seat] = null;
            }
        }
    }

    /** Starts the frame of the world's next tick afresh, with the leaves and joins that it must apply. */
    public void openFrame(Simulation simulation, Frame frame) {
        frame.commands.clear();
        System.arraycopy(neutral, 0, frame.inputs, 0, neutral.length);
        seatComputers();
        Seating seating = simulation.rules.seating;
        for (int seat = 0; seat < seats(); seat++) {
            Occupant next = occupants[seat];
            if (inWorld[seat] != next && inWorld[seat] != null) {
                frame.commands.add(new Command(Command.HOST, 0, seating.leaving(seat)));
            }
            if (inWorld[seat] != next && next != null) {
                frame.commands.add(new Command(Command.HOST, 0, seating.joining(seat, next.name(), next.isComputer())));
            }
            inWorld[seat] = next;
        }
    }

    /** Adds each seat's input and actions. */
    public void play(Simulation simulation, Frame frame) {
        for (Occupant occupant : inWorld) {
            if (occupant != null) {
                occupant.play(simulation, frame);
            }
        }
    }

    private void seatComputers() {
        int missing = computers;
        for (Occupant occupant : occupants) {
            missing -= occupant != null && occupant.isComputer() ? 1 : 0;
        }
        for (int seat = seats() - 1; seat >= 0 && missing > 0; seat--) {
            if (occupants[seat] == null && reservations[seat] == null) {
                occupants[seat] = LocalPlayer.computer(game, seat, entropy.getAsInt());
                missing--;
            }
        }
    }

    private boolean isOpen(int seat) {
        return reservations[seat] == null && !isPerson(occupants[seat]);
    }

    private static boolean isPerson(@Nullable Occupant occupant) {
        return occupant != null && !occupant.isComputer();
    }
}
