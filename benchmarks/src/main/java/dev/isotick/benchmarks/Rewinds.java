package dev.isotick.benchmarks;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.games.arena.Arena;
import dev.isotick.internal.match.Roster;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Dice;
import org.teavm.jso.JSExport;

/** The {@code rewind} workload, which runs as it is on the JVM and in a browser: Arena with 1,000 bodies, and rollbacks. */
public final class Rewinds {
    static final int BODIES = 1000;
    static final int TICKS = 8;

    private final Arena game = new Arena(BODIES - new Arena().seats());
    private final Simulation simulation;
    private final Roster roster;
    private final Frame[] frames = new Frame[TICKS];

    /** Sets a match up among computer players, and plays it until there is something to rewind. */
    @JSExport
    public static Rewinds start(int seed) {
        return new Rewinds(seed);
    }

    private Rewinds(int seed) {
        Settings settings = game.settings().toBuilder()
                .set(Setting.COMPUTERS, game.seats())
                .build()
                .forGame(game);
        Dice dice = Dice.seeded(seed);
        simulation = new Simulation(game.rulebook(), settings.get(Setting.HISTORY_TICKS));
        simulation.start(dice::bits);
        roster = new Roster(game, settings, dice::bits);
        for (int i = 0; i < TICKS; i++) {
            frames[i] = new Frame(game.rulebook());
        }
        for (int i = 0; i < TICKS; i++) {
            advance();
        }
    }

    /** Plays one more tick. */
    @JSExport
    public void advance() {
        Frame frame = frames[(simulation.tick() + 1) % TICKS];
        roster.openFrame(simulation, frame);
        roster.play(simulation, frame);
        simulation.step(frame);
    }

    /** Restores the world of eight ticks ago, and plays those again. This is what is timed. */
    @JSExport
    public void rollBack() {
        int tick = simulation.tick();
        simulation.history().rewind(tick - TICKS);
        while (simulation.tick() < tick) {
            simulation.step(frames[(simulation.tick() + 1) % TICKS]);
        }
    }

    int bodies() {
        return game.rock.count(simulation.world) + game.ship.count(simulation.world);
    }

    @JSExport
    public int checksum() {
        return simulation.store.checksum();
    }
}
