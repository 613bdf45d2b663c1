package dev.isotick.testing;

import dev.isotick.game.Brain;
import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.game.Setting;
import dev.isotick.internal.desync.Difference;
import dev.isotick.internal.desync.Differences;
import dev.isotick.internal.match.LocalPlayer;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.match.Roster;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Dice;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays a match with no network, and runs each tick twice: it advances, rewinds, and advances again with the same
 * inputs. Rules that keep state outside the world, or read a clock, then differ from themselves, and it fails with the
 * tick, the system and the field.
 *
 * <pre>{@code new SyncTest(new Squares(), 1).run(60);}</pre>
 */
public final class SyncTest {
    private final Game game;
    private final int seed;
    private final List<Brain> brains = new ArrayList<>();
    private Data options;

    /** The same seed gives the same match. */
    public SyncTest(Game game, int seed) {
        this.game = game;
        this.seed = seed;
        options = game.options();
    }

    /** Sets the game's own options, starting from {@link Game#options}. */
    public SyncTest options(Data chosen) {
        options = chosen.copy();
        return this;
    }

    /** Seats a player. Unless told, there are two: the game's computer players if it has them, or else {@link Fidget}s. */
    public SyncTest player(Brain brain) {
        if (brains.size() == game.seats()) {
            throw new IllegalArgumentException("'" + game.id() + "' has only " + game.seats() + " seats");
        }
        brains.add(brain);
        return this;
    }

    /**
     * Plays for so much of the game's time, or until the rules end the match, and returns the world.
     *
     * @throws AssertionError at the first difference
     */
    public World run(double seconds) {
        Rulebook rules = game.rulebook();
        Simulation simulation = start(rules);
        compare("onStart", 0, simulation.store.cells, start(rules).store.cells);

        List<Brain> players = brains.isEmpty() ? usualPlayers() : brains;
        Roster roster = new Roster(
                game,
                game.settings().toBuilder()
                        .set(Setting.COMPUTERS, 0)
                        .set(Setting.SEATS, game.seats())
                        .build(),
                () -> 0);
        List<Pad> pads = new ArrayList<>();
        for (int seat = 0; seat < players.size(); seat++) {
            pads.add(GameAccess.newPad(rules));
            roster.seat(seat, LocalPlayer.person(seat, Names.of("", seat, 0), pads.get(seat), Identity.GUEST));
        }
        Tracer tracer = new Tracer(simulation);
        Frame frame = new Frame(rules);
        World world = simulation.world;
        while (world.tick() < seconds * game.ticksPerSecond() && !world.ended()) {
            for (Player player : world.players()) {
                players.get(player.seat()).play(world, player, pads.get(player.seat()));
            }
            roster.openFrame(simulation, frame);
            roster.play(simulation, frame);
            List<Tracer.Mark> first = tracer.step(frame);
            simulation.history().rewind(world.tick() - 1);
            compare(simulation, first, tracer.step(frame));
        }
        return world;
    }

    private Simulation start(Rulebook rules) {
        Simulation simulation = new Simulation(rules, 2);
        simulation.start(Dice.seeded(seed)::bits, options);
        return simulation;
    }

    private List<Brain> usualPlayers() {
        List<Brain> two = new ArrayList<>();
        for (int seat = 0; seat < Math.min(2, game.seats()); seat++) {
            two.add(game.hasComputer() ? game.newBrain(seed + seat) : new Fidget(game, seed + seat));
        }
        return two;
    }

    private void compare(Simulation simulation, List<Tracer.Mark> first, List<Tracer.Mark> second) {
        int tick = simulation.tick();
        // While the worlds agree the same rules run, so the lists have the same length as far as this gets.
        for (int i = 0; i < first.size(); i++) {
            Tracer.Mark mark = first.get(i);
            if (mark.checksum() != second.get(i).checksum()) {
                compare(
                        mark.rule(),
                        tick,
                        Tracer.cellsAfter(simulation, first, i),
                        Tracer.cellsAfter(simulation, second, i));
            }
            if (!mark.emitted().equals(second.get(i).emitted())) {
                throw failure(
                        mark.rule(),
                        tick,
                        "it emitted " + mark.emitted() + ", and then "
                                + second.get(i).emitted());
            }
        }
    }

    private void compare(String rule, int tick, int[] first, int[] second) {
        List<String> fields = new ArrayList<>();
        for (Difference each : Differences.between(game.rulebook().layout, first, second)) {
            fields.add("'" + each.field() + "' of " + each.prefab() + " " + each.entity() + " was " + each.host()
                    + ", and then " + each.client());
        }
        if (!fields.isEmpty()) {
            throw failure(rule, tick, String.join("; ", fields));
        }
    }

    private AssertionError failure(String rule, int tick, String how) {
        return new AssertionError("'" + rule + "' gave another result when tick " + tick + " was run again: " + how
                + ". Keep all that it reads in the world (seed " + seed + ")");
    }
}
