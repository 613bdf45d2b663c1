package dev.isotick.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Stick;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.match.Roster;
import dev.isotick.internal.recording.BuildInfo;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.store.Snapshot;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.internal.upgrade.SavedWorld;
import dev.isotick.internal.upgrade.WorldMove;
import dev.isotick.math.Dice;
import dev.isotick.session.Host;
import dev.isotick.session.MemorySink;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.testing.TestingAccess;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Physics under the netcode: whatever a world has been through, the same state gives the same next state. */
class PhysicsMatchIT {
    private static final int SEED = Integer.getInteger("seed", 1);
    private static final int TICKS = 4000;

    private final Fairground game = new Fairground();
    private final Frame[] frames = new Frame[TICKS + 1];
    private final int[] checksums = new int[TICKS + 1];

    @Test
    void rewindingOnEveryTickGivesTheChecksumsOfAStraightRun() {
        playStraight(simulation -> {});
        Simulation rewound = start();
        Dice dice = Dice.seeded(SEED);
        Frame guess = new Frame(game.rulebook());
        for (int tick = 1; tick <= TICKS; tick++) {
            // As a client does, it runs ahead on the wrong inputs first.
            for (int ahead = dice.below(6); ahead >= 0; ahead--) {
                rewound.step(guess);
            }
            rewound.history().rewind(Math.max(0, tick - 1 - dice.below(4)));
            while (rewound.tick() < tick) {
                rewound.step(frames[rewound.tick() + 1]);
            }
            assertThat(rewound.store.checksum())
                    .as("seed %d, tick %d", SEED, tick)
                    .isEqualTo(checksums[tick]);
        }
    }

    @Test
    void joiningAtAnyTickGivesTheChecksumsOfAStraightRun() {
        List<byte[]> snapshots = new ArrayList<>();
        playStraight(simulation -> {
            BitWriter out = new BitWriter();
            Snapshot.write(out, simulation.store);
            snapshots.add(out.toBytes());
        });
        for (byte[] snapshot : snapshots) {
            Simulation joiner = new Simulation(game.rulebook(), 0);
            Snapshot.read(BitReader.of(snapshot), joiner.store);
            for (int left = 3; left > 0 && joiner.tick() < TICKS; left--) {
                joiner.step(frames[joiner.tick() + 1]);
                assertThat(joiner.store.checksum())
                        .as("seed %d, tick %d", SEED, joiner.tick())
                        .isEqualTo(checksums[joiner.tick()]);
            }
        }
    }

    @Test
    void theSceneUsesAllThatItClaimsAndPaintingItChangesNothing() {
        playStraight(simulation -> {});
        int[] unpainted = checksums.clone();
        Set<Object> seen = new HashSet<>();
        World world = playStraight(simulation -> game.physics.paint(simulation.world, new PhysicsPainter() {
            @Override
            public void body(int entity, Shape shape, double x, double y, double radians, double scale, State state) {
                seen.add(state);
            }

            @Override
            public void contact(double x, double y, double normalX, double normalY) {
                seen.add("contact");
            }

            @Override
            public void joint(double[] points) {
                seen.add("joint");
            }
        }));
        assertThat(checksums).isEqualTo(unpainted);
        assertThat(seen).contains("contact", "joint").contains((Object[]) PhysicsPainter.State.values());
        assertThat(game.broken.get(world)).isPositive();
        game.junk.forEach(world, (w, e) -> assertThat(game.pos.y(w, e)).isBetween(-14f, 0.1f));
    }

    @ParameterizedTest
    @EnumSource
    void aMatchSurvivesALateJoinAndARestart(Sync sync) {
        Settings settings = Settings.builder().sync(sync).build();
        MemorySink sink = new MemorySink(game, settings);
        TestMatch match =
                new TestMatch(SessionAccess.recordTo(Host.builder(game).settings(settings), sink), SEED);
        TestPlayer early = match.join(
                        "early", new Conditions().rtt(120).jitter(20).loss(5))
                .playWith(game.newBrain(1));
        match.run(8);
        TestPlayer late = match.join("late", new Conditions().rtt(60)).playWith(game.newBrain(2));
        match.run(8);
        sink.bytes();
        TestingAccess.crashHost(match);
        match.run(1);
        TestingAccess.replaceHost(
                match,
                SessionAccess.takeUp(
                        SessionAccess.recordTo(Host.builder(game).settings(settings), sink), sink.recover()));
        match.run(15);
        for (TestPlayer player : List.of(early, late)) {
            assertThat(player.client().state()).isEqualTo(Session.State.PLAYING);
            assertThat(player.client().read(Meter.RECONNECTS)).isEqualTo(1);
            assertThat(player.client().read(Meter.DESYNCS) + player.client().read(Meter.FAILED_PREDICTIONS))
                    .isZero();
            assertThat(game.axle.count(player.world())).isEqualTo(4);
        }
        if (sync != Sync.STATE) {
            match.assertInSync();
        }
        Playback playback = new Playback(Recording.read(sink.bytes()), new Simulation(game.rulebook(), 0));
        playback.verify();
        assertThat(playback.firstMismatch()).isEqualTo(-1);
    }

    @Test
    void inStateModeACarOnItsOwnIsPredictedExactlyAndOneThatPushesIsCorrected() {
        Yard yard = new Yard();
        TestMatch match = new TestMatch(yard, SEED);
        TestPlayer player = match.join("p", new Conditions().rtt(150));
        match.run(6);
        double settled = player.client().read(Meter.ROLLBACKS);
        player.pad().set(yard.move, -1, 0);
        match.run(2);
        player.pad().set(yard.move, 1, 0);
        match.run(1);
        World host = match.host().world();
        int car = yard.car.first(host);
        assertThat(yard.pos.x(host, car)).isLessThan(-5);
        assertThat(player.client().read(Meter.ROLLBACKS)).isEqualTo(settled);
        match.runUntil("it has pushed the crate", 20, () -> yard.pos.x(host, yard.crate.first(host)) > 12);
        assertThat(player.client().read(Meter.ROLLBACKS)).isGreaterThan(settled);
        double lead = (player.world().tick() - host.tick()) / 60.0 * yard.physics.velocity.x(host, car);
        assertThat((double) yard.pos.x(player.world(), car)).isCloseTo(yard.pos.x(host, car) + lead, within(0.25));
        player.pad().release();
        match.run(15);
        match.assertInSync();
    }

    @Test
    void underNewRulesBodiesKeepTheirJointsAndTouchesAndWake() {
        World old = playStraight(simulation -> {});
        Fairground next = new Fairground(-20, 40);
        Simulation moved = new Simulation(next.rulebook(), 0);
        Map<String, List<String>> choices = BuildInfo.of(game.rulebook(), "").choices();
        moved.store.load(WorldMove.of(
                        new SavedWorld(WorldAccess.store(old).layout, WorldAccess.store(old).cells, 1, choices),
                        next.rulebook(),
                        false)
                .cells());
        World world = moved.world;
        assertThat(next.junk.count(world)).isEqualTo(game.junk.count(old));
        assertThat(next.physics.bodyA.get(world, next.axle.first(world))).isEqualTo(next.car.first(world));
        next.crate.forEach(
                world, (w, e) -> assertThat(next.physics.asleep(w, e)).isFalse());
        for (int tick = 0; tick < 120; tick++) {
            moved.step(new Frame(next.rulebook()));
        }
        assertThat(next.axle.count(world)).isEqualTo(4);
        next.crate.forEach(world, (w, e) -> assertThat(next.pos.y(w, e)).isLessThan(-4));
    }

    private Simulation start() {
        Simulation simulation = new Simulation(game.rulebook(), 16);
        simulation.start(Dice.seeded(SEED)::bits);
        return simulation;
    }

    private World playStraight(Consumer<Simulation> afterEachTick) {
        Simulation simulation = start();
        Settings settings = Settings.builder().set(Setting.COMPUTERS, 2).build().forGame(game);
        Roster roster = new Roster(game, settings, Dice.seeded(SEED)::bits);
        for (int tick = 1; tick <= TICKS; tick++) {
            frames[tick] = new Frame(game.rulebook());
            roster.openFrame(simulation, frames[tick]);
            roster.play(simulation, frames[tick]);
            simulation.step(frames[tick]);
            checksums[tick] = simulation.store.checksum();
            afterEachTick.accept(simulation);
        }
        return simulation.world;
    }

    private static final class Yard extends Game {
        final Stick move = stick("move");
        final Float2Field pos = float2("pos");
        final Prefab car = playerPrefab("car").limit(1);
        final Prefab tyre = playerPrefab("tyre").limit(2);
        final Prefab axle = playerPrefab("axle").limit(2);
        final Prefab crate = prefab("crate").initially(e -> e.set(pos, 8, -0.5f));
        final Physics physics = physics(pos, radians("heading"))
                .gravity(0, 10)
                .walls(Shape.chain(-99, -9, -9, 0, 99, 0))
                .body(car, Shape.box(2.4f, 0.5f).density(2))
                .body(tyre, Shape.circle(0.35f).friction(2))
                .body(crate, Shape.box(1, 1).friction(0.2f));
        final Joint wheel = physics.wheelJoint(axle);

        Yard() {
            super("yard");
            setDefaults(Settings.builder().sync(Sync.STATE));
            onStart(crate::spawn);
            onJoin((world, player) -> {
                int body = car.spawn(world, player);
                pos.set(world, body, 0, -0.7f);
                for (float x : new float[] {-0.7f, 0.7f}) {
                    int e = tyre.spawn(world, player);
                    pos.set(world, e, x, -0.35f);
                    wheel.join(world, body, e, pos.get(world, e));
                }
            });
            system(
                    "drive",
                    axle,
                    (world, e) -> wheel.drive(
                            world, e, 12 * move.direction(world.owner(e)).x(), 4));
        }
    }
}
