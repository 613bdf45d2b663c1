package dev.isotick.internal.timeline;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.dice.OpenDice;
import dev.isotick.internal.dice.SecretDice;
import dev.isotick.internal.rules.BandDelay;
import dev.isotick.internal.rules.EventLog;
import dev.isotick.internal.rules.Handler;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.rules.Step;
import dev.isotick.internal.store.History;
import dev.isotick.internal.store.Sequences;
import dev.isotick.internal.store.SpawnMisses;
import dev.isotick.internal.store.Store;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** One world, and the pure step that advances it: (world, inputs, actions) to (world, events). */
public final class Simulation {
    public final Rulebook rules;
    public final Store store;
    public final World world;

    /** What the last tick emitted. */
    public final EventLog events;

    public final EventLog reports;

    /** For each of those reports, how many of the tick's commands had begun when it was emitted. */
    public final IntList commandsBegunByReport = new IntList();

    public final SpawnMisses spawnMisses;

    /** For a sync test: it is given the name of each rule of a tick, once that has run. */
    public @Nullable Consumer<String> afterRule;

    private final OpenDice dice;
    private final BandDelay bandDelay;
    private final @Nullable History history;
    /** The name of the rule that is running, or null between ticks. */
    private @Nullable String running;

    /** Keeps the means to rewind so many ticks; with 0, none. */
    public Simulation(Rulebook rules, int historyTicks) {
        this.rules = rules;
        store = new Store(rules.layout);
        world = WorldAccess.newWorld(store);
        events = store.attachment(EventLog.KEY);
        reports = store.attachment(EventLog.REPORTS);
        spawnMisses = store.attachment(SpawnMisses.KEY);
        bandDelay = store.attachment(BandDelay.KEY);
        dice = store.attachment(OpenDice.KEY);
        history = historyTicks == 0 ? null : new History(store, historyTicks);
    }

    public int tick() {
        return store.tick();
    }

    public boolean running() {
        return running != null;
    }

    public History history() {
        return Objects.requireNonNull(history);
    }

    /** Runs tick 0, with the room's seed and secret key drawn from {@code entropy}. */
    public void start(IntSupplier entropy) {
        start(entropy, WorldAccess.newData(rules.options.shape));
    }

    public void start(IntSupplier entropy, Data options) {
        store.open = true;
        store.runs++;
        try {
            rules.options.apply(options, store);
            store.set(World.GLOBAL, rules.layout.seed, entropy.getAsInt());
            for (int i = 0; i < SecretDice.KEY_WORDS; i++) {
                store.write(World.GLOBAL, store.find(World.GLOBAL, rules.layout.secret) + i, entropy.getAsInt());
            }
            rules.scenes.enterFirst(store);
            buildScene();
            for (int i = 0; i < rules.onStart.size(); i++) {
                begin("onStart", i, false);
                rules.onStart.get(i).run(world);
                buildScene();
            }
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            throw failure(e);
        } finally {
            running = null;
            store.open = false;
        }
    }

    /** Runs the next tick. */
    public void step(Frame frame) {
        if (history != null) {
            history.begin();
        }
        events.clear();
        reports.clear();
        commandsBegunByReport.clear();
        spawnMisses.clear();
        bandDelay.begin(rules, frame.sendsPerSecond);
        boolean over = world.ended();
        store.open = true;
        store.runs++;
        try {
            store.setTick(tick() + 1);
            rules.inputs.store(store, frame.inputs);
            for (int i = 0; i < frame.commands.size(); i++) {
                apply(frame.commands.get(i), i, over);
                buildScene();
                placeNewReports(i + 1);
            }
            boolean whole = !store.authority.isPartial();
            for (int i = 0; i < rules.steps.size() && !over; i++) {
                Step step = rules.steps.get(i);
                if (whole || !step.hostOnly) {
                    begin(step.name, i, !step.hostOnly);
                    step.rule.run(world);
                    buildScene();
                }
            }
            endRule();
            placeNewReports(frame.commands.size());
            for (int i = 0; whole && i < rules.poses.size(); i++) {
                rules.poses.get(i).record(store);
            }
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            throw failure(e);
        } finally {
            running = null;
            store.open = false;
        }
    }

    /** Builds the scene that the host has said it is in, between ticks. */
    public void followScene() {
        store.open = true;
        store.runs++;
        try {
            buildScene();
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            throw failure(e);
        } finally {
            running = null;
            store.open = false;
        }
    }

    private void buildScene() {
        if (rules.scenes.isStale(store)) {
            begin(rules.scenes.name(store), -1, true);
            rules.scenes.build(world);
        }
    }

    private void apply(Command command, int place, boolean over) {
        Player sender = world.player(command.seat());
        Handler handler = rules.handler(command.data());
        int number = store.get(sender.id(), rules.layout.actions);
        store.set(sender.id(), rules.layout.actions, number + 1);
        if (over || (!handler.predicted && store.authority.isPartial())) {
            return;
        }
        // A seat's action draws by its own number, so what others do on the tick does not change its luck.
        begin(
                handler.shape.name,
                Hash.add(command.seat(), command.seat() == Command.HOST ? place : number),
                handler.predicted);

        store.open = false;
        String refusal = handler.check == null ? null : handler.check.refusal(world, sender, command.data());
        store.open = true;
        store.runs++;
        if (refusal == null) {
            // Rules get a copy: the original is replayed.
            Objects.requireNonNull(handler.rule)
                    .run(world, sender, command.data().copy());
            return;
        }
        int[] cells = WorldAccess.cells(events.emit(rules.refusal, sender.id()));
        cells[rules.refusedAction.offsetIn(rules.refusal)] = rules.actionIndex(handler.shape);
        int[] text = Sequences.cells(rules.refusedBecause, refusal);
        System.arraycopy(text, 0, cells, rules.refusedBecause.offsetIn(rules.refusal), text.length);
    }

    private void placeNewReports(int commandsBegun) {
        while (commandsBegunByReport.size() < reports.size()) {
            commandsBegunByReport.add(commandsBegun);
        }
    }

    private void endRule() {
        if (afterRule != null && running != null) {
            afterRule.accept(running);
        }
    }

    private void begin(String name, int number, boolean shared) {
        endRule();
        store.authority.ruleIsShared = shared;
        running = name;
        dice.beginRule(number);
    }

    private RuleFailure failure(Throwable cause) {
        return new RuleFailure("the rule '" + running + "'", tick(), cause);
    }
}
