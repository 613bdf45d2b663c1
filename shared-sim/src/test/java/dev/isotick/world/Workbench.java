package dev.isotick.world;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.Snapshot;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** One world of a {@link Sampler}, stepped by hand. */
public final class Workbench {
    public static final int HISTORY_TICKS = 16;

    public final Sampler game = new Sampler();
    public final Simulation simulation = new Simulation(game.rulebook(), HISTORY_TICKS);
    public final World world = simulation.world;
    public final Store store = simulation.store;
    /** The inputs of every tick, and the actions of the next. */
    public final Frame frame = new Frame(game.rulebook());

    public Workbench(int seed) {
        simulation.start(Dice.seeded(seed)::bits);
    }

    public static Workbench stirred(int seed, int ticks) {
        Workbench bench = new Workbench(seed);
        bench.stir(Dice.seeded(seed), ticks);
        return bench;
    }

    public void stir(Dice dice, int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick(w -> game.stir(w, dice));
        }
    }

    /** Runs a tick in which a rule may write. */
    public void tick(WorldRule rule) {
        game.script = rule;
        simulation.step(frame);
        frame.commands.clear();
    }

    /** Runs a tick, and returns what its rule gave. */
    public int get(ToIntFunction<World> rule) {
        int[] result = new int[1];
        tick(w -> result[0] = rule.applyAsInt(w));
        return result[0];
    }

    public void join(int seat, String name) {
        frame.commands.add(new Command(Command.HOST, 0, simulation.rules.seating.joining(seat, name, false)));
        tick(w -> {});
    }

    public void leave(int seat) {
        frame.commands.add(new Command(Command.HOST, 0, simulation.rules.seating.leaving(seat)));
        tick(w -> {});
    }

    public List<Integer> all(Query query) {
        List<Integer> found = new ArrayList<>();
        query.forEach(world, (w, e) -> found.add(e));
        return found;
    }

    public byte[] snapshot() {
        BitWriter out = new BitWriter();
        Snapshot.write(out, store);
        return out.toBytes();
    }

    public void load(byte[] snapshot) {
        Snapshot.read(BitReader.of(snapshot), store);
    }
}
