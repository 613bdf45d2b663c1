package dev.isotick.internal.match;

import dev.isotick.game.Brain;
import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import org.jspecify.annotations.Nullable;

/** A seat whose pad is right here, with no network in between: the computer's, or an offline player's. */
public final class LocalPlayer implements Occupant {
    private static final String[] COMPUTER_NAMES = {"Ajax", "Byte", "Cog", "Dynamo", "Echo", "Flux", "Gizmo", "Helix"};

    private final int seat;
    private final String name;
    private final Pad pad;
    private final @Nullable Brain brain;
    private final Identity identity;

    private LocalPlayer(int seat, String name, Pad pad, @Nullable Brain brain, Identity identity) {
        this.identity = identity;
        this.seat = seat;
        this.name = name;
        this.pad = pad;
        this.brain = brain;
    }

    public static LocalPlayer person(int seat, String name, Pad pad, Identity identity) {
        return new LocalPlayer(seat, name, pad, null, identity);
    }

    static LocalPlayer computer(Game game, int seat, int seed) {
        // Computers fill a room from its last seat.
        int lap = (game.seats() - 1 - seat) / COMPUTER_NAMES.length;
        String name = COMPUTER_NAMES[seat % COMPUTER_NAMES.length] + (lap == 0 ? "" : " " + (lap + 1));
        return new LocalPlayer(seat, name, GameAccess.newPad(game.rulebook()), game.newBrain(seed), Identity.GUEST);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isComputer() {
        return brain != null;
    }

    @Override
    public Identity identity() {
        return identity;
    }

    @Override
    public void play(Simulation simulation, Frame frame) {
        Player me = simulation.world.player(seat);
        try {
            // On the tick of its join, the seat is still empty or another's.
            if (brain != null && (me.computer() || me.presence() == Presence.LOST)) {
                brain.play(simulation.world, me, pad);
            }
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            throw new RuleFailure("the computer player", simulation.tick(), e);
        }
        GameAccess.sample(pad, frame.inputs, seat * simulation.rules.inputs.count());
        for (int i = 0; i < Frame.MAX_ACTIONS_PER_SEAT; i++) {
            Data action = GameAccess.nextAction(pad);
            if (action == null) {
                return;
            }
            frame.commands.add(new Command(seat, simulation.tick() + 1, action));
        }
    }
}
