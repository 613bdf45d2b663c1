package dev.isotick.internal.match;

import dev.isotick.game.Game;
import dev.isotick.game.Settings;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.ArrayDeque;
import java.util.function.IntSupplier;

/** A match with no network around it: the world, who is in each seat, and the host's own actions. */
public final class MatchCore {
    private static final int MAX_HOST_ACTIONS = 1024;

    public final Simulation simulation;
    public final Roster roster;
    private final ArrayDeque<Data> hostActions = new ArrayDeque<>();

    /** Takes how many ticks its driver may rewind. */
    public MatchCore(Game game, Settings settings, int historyTicks, IntSupplier entropy) {
        roster = new Roster(game, settings, entropy);
        simulation = new Simulation(game.rulebook(), historyTicks);
    }

    /** Queues an action of the host's own, or returns false if too many are waiting. */
    public boolean queue(Data action) {
        simulation.rules.actionIndex(WorldAccess.shape(action));
        return hostActions.size() < MAX_HOST_ACTIONS && hostActions.add(action.copy());
    }

    public boolean hasQueuedActions() {
        return !hostActions.isEmpty();
    }

    /** Makes the frame of the world's next tick: leaves and joins, the host's actions, then what each seat does. */
    public void fill(Frame frame) {
        roster.openFrame(simulation, frame);
        for (int i = 0; i < Frame.MAX_ACTIONS_PER_SEAT && !hostActions.isEmpty(); i++) {
            frame.commands.add(new Command(Command.HOST, 0, hostActions.remove()));
        }
        roster.play(simulation, frame);
    }
}
