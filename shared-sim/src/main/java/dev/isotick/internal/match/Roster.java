package dev.isotick.internal.match;

import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.rules.Seating;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import dev.isotick.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Who is in each seat. The world catches up on its next tick: joins and leaves are worked out then, from what differs,
 * so they cannot pile up, and a leave never comes without its join.
 */
public final class Roster {
    private final Game game;
    private final IntSupplier entropy;
    private final int computers;
    private final boolean[] reserved;
    private final boolean[] renamed;
    private final Presence[] presenceInWorld;
    private final @Nullable Occupant[] occupants;
    private final @Nullable Occupant[] inWorld;
    private final int[] neutral;

    /** Whom each seat is for, or nothing if the room takes anybody. */
    private List<PlannedSeat> plan = List.of();

    public Roster(Game game, Settings settings, IntSupplier entropy) {
        this.game = game;
        this.entropy = entropy;
        computers = settings.get(Setting.COMPUTERS);
        int seats = settings.get(Setting.SEATS);
        reserved = new boolean[seats];
        renamed = new boolean[seats];
        presenceInWorld = new Presence[seats];
        Arrays.fill(presenceInWorld, Presence.HERE);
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

    /** Returns whether the world has applied someone's join. */
    public boolean hasJoined(int seat, Occupant occupant) {
        return inWorld[seat] == occupant;
    }

    /** Returns how many seats people hold or have reserved. */
    public int taken() {
        int taken = 0;
        for (int seat = 0; seat < seats(); seat++) {
            taken += isOpen(seat) ? 0 : 1;
        }
        return taken;
    }

    /** Returns whether the world has a person in it, even one who has just gone. */
    public boolean worldHoldsPeople() {
        for (Occupant occupant : inWorld) {
            if (isPerson(occupant)) {
                return true;
            }
        }
        return false;
    }

    /** Keeps the first seats for some accounts and computers, and the others empty. */
    public void plan(List<PlannedSeat> seats) {
        plan = seats.subList(0, Math.min(seats.size(), seats()));
    }

    public boolean isPlanned() {
        return !plan.isEmpty();
    }

    /** Returns whether the plan has a seat for an account. */
    public boolean expects(String account) {
        for (PlannedSeat seat : plan) {
            if (!account.isEmpty() && seat.account().equals(account)) {
                return true;
            }
        }
        return false;
    }
    /** Keeps a seat for each of some players, or if there are too few, keeps none and returns null. */
    public @Nullable Party reserve(int players, String account) {
        Party party = Party.NOBODY;
        while (party.size() < players) {
            int seat = bestOpenSeat(account, party);
            if (seat < 0) {
                return null;
            }
            party = party.with(seat);
        }
        for (int player = 0; player < players; player++) {
            keep(party.seat(player));
        }
        return party;
    }

    public void keep(int seat) {
        reserved[seat] = true;
    }

    /** Takes up the players of a recorded world. A person who is not given their seat back leaves on the next tick. */
    public void adopt(World world) {
        for (int seat = 0; seat < seats(); seat++) {
            Player player = world.player(seat);
            if (player.present() && player.computer()) {
                occupants[seat] = LocalPlayer.computer(game, seat, entropy.getAsInt());
                inWorld[seat] = occupants[seat];
            } else if (player.present()) {
                inWorld[seat] =
                        LocalPlayer.person(seat, player.name(), GameAccess.newPad(game.rulebook()), Identity.GUEST);
                presenceInWorld[seat] = player.presence();
            }
        }
    }

    /** Gives a seat back to the person whom the world has in it. */
    public void restore(int seat, Occupant person) {
        seat(seat, person);
        inWorld[seat] = person;
    }

    /** Fills a seat that was reserved. */
    public void seat(int seat, Occupant person) {
        reserved[seat] = false;
        occupants[seat] = person;
    }

    /** Has the world take the name of a seat's occupant again. */
    public void rename(int seat) {
        renamed[seat] = true;
    }
    /** Returns a computer to play a person's seat for them, or null if the game has none. */
    public @Nullable LocalPlayer standIn(int seat) {
        return game.hasComputer() ? LocalPlayer.computer(game, seat, entropy.getAsInt()) : null;
    }
    /** Frees a seat of its person, or of its reservation. */
    public void release(int seat) {
        reserved[seat] = false;
        occupants[seat] = isPerson(occupants[seat]) ? null : occupants[seat];
    }

    /** Starts the frame of the world's next tick afresh, with the leaves and joins that it must apply. */
    public void openFrame(Simulation simulation, Frame frame) {
        frame.commands.clear();
        System.arraycopy(neutral, 0, frame.inputs, 0, neutral.length);
        Seating seating = simulation.rules.seating;
        boolean shut = isPlanned() || simulation.world.locked();
        if (!shut) {
            seatComputers();
        } else if (simulation.tick() == 0) {
            seatPlan(seating, frame);
        }
        boolean replaces = shut && simulation.rules.replacesLeavers && game.hasComputer();
        for (int seat = 0; seat < seats(); seat++) {
            boolean takeOver = replaces && isPerson(inWorld[seat]) && occupants[seat] == null;
            if (takeOver) {
                occupants[seat] = LocalPlayer.computer(game, seat, entropy.getAsInt());
            }
            Occupant next = occupants[seat];
            if (inWorld[seat] != next && inWorld[seat] != null && !takeOver) {
                frame.commands.add(new Command(Command.HOST, 0, seating.leaving(seat)));
            }
            if ((inWorld[seat] != next || renamed[seat]) && next != null) {
                frame.commands.add(new Command(
                        Command.HOST, 0, seating.joining(seat, next.name(), next.isComputer(), next.identity())));
            }
            Presence before = inWorld[seat] == next ? presenceInWorld[seat] : Presence.HERE;
            presenceInWorld[seat] = next == null ? Presence.HERE : next.presence();
            if (presenceInWorld[seat] != before) {
                frame.commands.add(new Command(Command.HOST, 0, seating.changing(seat, presenceInWorld[seat])));
            }
            inWorld[seat] = next;
            renamed[seat] = false;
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

    private void seatPlan(Seating seating, Frame frame) {
        for (int seat = 0; seat < plan.size(); seat++) {
            boolean person = !plan.get(seat).account().isEmpty();
            Data planning = seating.planning(seat, plan.get(seat).team(), person);
            if (planning != null) {
                frame.commands.add(new Command(Command.HOST, 0, planning));
            }
            if (!person && game.hasComputer()) {
                occupants[seat] = LocalPlayer.computer(game, seat, entropy.getAsInt());
            }
        }
    }

    private void seatComputers() {
        int missing = computers;
        for (Occupant occupant : occupants) {
            missing -= occupant != null && occupant.isComputer() ? 1 : 0;
        }
        for (int seat = seats() - 1; seat >= 0 && missing > 0; seat--) {
            if (occupants[seat] == null && !reserved[seat]) {
                occupants[seat] = LocalPlayer.computer(game, seat, entropy.getAsInt());
                missing--;
            }
        }
    }

    /** An empty one, or else a computer's, which plays on until the person arrives. */
    private int bestOpenSeat(String account, Party chosen) {
        int best = -1;
        for (int seat = seats() - 1; seat >= 0; seat--) {
            boolean theirs = !isPlanned()
                    || (seat < plan.size() && plan.get(seat).account().equals(account));
            if (theirs && isOpen(seat) && !chosen.has(seat) && (best < 0 || occupants[seat] == null)) {
                best = seat;
            }
        }
        return best;
    }

    private boolean isOpen(int seat) {
        return !reserved[seat] && !isPerson(occupants[seat]);
    }

    private static boolean isPerson(@Nullable Occupant occupant) {
        return occupant != null && !occupant.isComputer();
    }
}
