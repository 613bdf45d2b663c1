package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Action;
import dev.isotick.game.Detail;
import dev.isotick.game.Game;
import dev.isotick.game.Scope;
import dev.isotick.game.Settings;
import dev.isotick.game.Stick;
import dev.isotick.game.Sync;
import dev.isotick.internal.store.Layout;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Float2;
import dev.isotick.math.Float3;
import dev.isotick.math.Maths;
import dev.isotick.math.Rotation;
import dev.isotick.math.Vec2;
import dev.isotick.space.Bodies;
import dev.isotick.space.Hindsight;
import dev.isotick.space.Space;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EntityView;
import dev.isotick.world.AngleField;
import dev.isotick.world.BoolField;
import dev.isotick.world.Float2Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.RadiansField;
import dev.isotick.world.RotationField;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole matches of a game in floats. */
class FloatMatchIT {
    private static final int DRONES = 150;
    private static final String BAD_LINK = "rtt:180,jitter:40,loss:8,dup:2,reorder:3";

    /** Ships that shove wandering drones about, in pixels, far from the origin. */
    private static final class Pixels extends Game {
        static final Float2 HOME = new Float2(-990_000, 990_000);

        final Stick move = stick("move");
        final BoolField running = global(bool("running").initially(true));
        final Float2Field pos = float2("pos").precision(0.25);
        final Float2Field vel = float2("vel").ownerOnly();
        final FloatField radius = number("radius").initially(12);
        final FloatField mass = number("mass").initially(1);
        final RadiansField facing = radians("facing").precision(Maths.TAU / 256);
        final RotationField tumble = rotation("tumble").precision(1.0 / 512);
        final Float2Field seen = perPlayer(float2("seen"));

        final Prefab ship = playerPrefab("ship", pos, vel, radius, mass, facing)
                .initially(e -> e.set(pos, HOME).set(mass, 5));
        final Prefab drone =
                prefab("drone", pos, vel, radius, mass, facing, tumble).initially(e -> e.set(pos, HOME));
        final Prefab beacon = prefab("beacon", pos, facing).initially(e -> e.set(pos, HOME));
        final Bodies bodies = new Bodies(new Space(having(mass), pos, radius), vel, mass);
        final Hindsight past = hindsight(40, component("pose", pos, facing), beacon);
        final Action stop = action("stop").hostOnly();

        Pixels() {
            super("pixels");
            setModes(Sync.values());
            setScope(Scope.within(pos, 1500, Detail.HIGH));
            onAction(stop, (world, sender, data) -> running.set(world, false));
            onStart(world -> {
                beacon.spawn(world);
                for (int i = 0; i < DRONES; i++) {
                    pos.add(world, drone.spawn(world), Float2.polar(i, 16f * i));
                }
            });
            onJoin((world, player) -> ship.spawn(world, player));
            system("fly", ship, (world, e) -> {
                vel.add(world, e, move.direction(world.owner(e)).times(0.4f));
                vel.scale(world, e, 0.8f);
                facing.set(world, e, Maths.turn(facing.get(world, e), move.radians(world.owner(e)), 0.2f));
                pos.add(world, e, vel.get(world, e));
                world.owner(e).lookFrom(pos.get(world, e));
            });
            system("wander", world -> {
                        if (running.get(world)) {
                            drone.forEach(world, this::wander);
                            bodies.bounce(world, 0.5f);
                            pos.add(world, beacon.first(world), 0.5f, 0);
                            world.players()
                                    .forEach(each ->
                                            seen.set(world, each.id(), past.get(each, beacon.first(world), pos)));
                        }
                    })
                    .hostOnly();
        }

        private void wander(World world, int e) {
            facing.add(world, e, world.random(e).between(-0.1f, 0.15f));
            vel.set(world, e, vel.get(world, e).lerp(Float2.polar(facing.get(world, e), 3), 0.1f));
            pos.add(world, e, vel.get(world, e));
            tumble.set(world, e, Rotation.about(new Float3(1, 2, 3), 0.05f).times(tumble.get(world, e)));
        }
    }

    /** What a game and its twin in the other kind of number share: what moves, where to, and how finely it is sent. */
    private abstract static class Twin extends Game {
        final Stick move = stick("move");

        Twin() {
            super("twin");
            setDefaults(Settings.builder().sync(Sync.STATE));
        }

        /** Drones go round at their own speeds, and one in three rests. */
        static double heading(World world, int e) {
            return Layout.slot(e) + (Layout.slot(e) % 3 == 0 ? 0 : world.tick() * (Layout.slot(e) % 7 - 3) / 100.0);
        }

        static double speed(int e) {
            return Layout.slot(e) % 3 / 16.0;
        }
    }

    private static final class FloatTwin extends Twin {
        final Float2Field pos = float2("pos").precision(1.0 / 64);
        final Float2Field vel = float2("vel").ownerOnly();
        final RadiansField facing = radians("facing").precision(Maths.TAU / 256);
        final Prefab ship = playerPrefab("ship", pos, vel, facing);
        final Prefab drone = prefab("drone", pos, facing);

        FloatTwin(int drones) {
            onStart(world -> IntStream.range(0, drones)
                    .forEach(i -> pos.set(world, drone.spawn(world), i % 12 * 5f - 30, i / 12 * 5 - 30)));
            onJoin((world, player) -> ship.spawn(world, player));
            system("fly", ship, (world, e) -> {
                vel.add(world, e, move.direction(world.owner(e)).times(1f / 64));
                vel.scale(world, e, 0.875f);
                pos.add(world, e, vel.get(world, e));
                facing.set(world, e, move.radians(world.owner(e)));
            });
            system("wander", drone, (world, e) -> {
                facing.set(world, e, (float) heading(world, e));
                pos.add(world, e, Float2.polar(facing.get(world, e), (float) speed(e)));
            });
        }
    }

    private static final class FixedTwin extends Twin {
        final Vec2Field pos = vec2("pos").precision(Fix.ONE / 64);
        final Vec2Field vel = vec2("vel").ownerOnly();
        final AngleField facing = angle("facing").precision(Angle.TURN / 256);
        final Prefab ship = playerPrefab("ship", pos, vel, facing);
        final Prefab drone = prefab("drone", pos, facing);

        FixedTwin(int drones) {
            onStart(world -> IntStream.range(0, drones)
                    .forEach(
                            i -> pos.set(world, drone.spawn(world), Fix.of(i % 12 * 5 - 30), Fix.of(i / 12 * 5 - 30))));
            onJoin((world, player) -> ship.spawn(world, player));
            system("fly", ship, (world, e) -> {
                vel.add(world, e, move.get(world.owner(e)).times(Fix.ONE / 64));
                vel.scale(world, e, Fix.ratio(7, 8));
                pos.add(world, e, vel.get(world, e));
                facing.set(world, e, move.angle(world.owner(e)));
            });
            system("wander", drone, (world, e) -> {
                facing.set(world, e, (int) (heading(world, e) / (2 * Math.PI) * Angle.TURN));
                pos.add(world, e, Vec2.polar(facing.get(world, e), (int) (speed(e) * Fix.ONE)));
            });
        }
    }

    @ParameterizedTest
    @EnumSource
    void itPlaysOnABadLinkWithNoDesync(Sync sync) {
        Pixels game = new Pixels();
        TestMatch match = open(game, sync);
        List<TestPlayer> players = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            players.add(match.join("p" + i, Conditions.parse(BAD_LINK)).playWith(new Fidget(game, i)));
            match.run(6);
        }
        match.host().act(game.stop.create());
        players.forEach(player -> player.playWith(null).pad().release());
        match.run(6);

        match.assertInSync();
        for (TestPlayer player : players) {
            assertThat(player.client().read(Meter.DESYNCS)).isZero();

            assertThat(player.client().view().entities(game.drone).size())
                    .as("the drones in scope")
                    .isBetween(sync == Sync.STATE ? DRONES / 4 : DRONES, sync == Sync.STATE ? DRONES - 10 : DRONES);
            Player onHost = player.in(match.host().world());
            assertThat(onHost.lookingFrom().x())
                    .isEqualTo(game.pos.x(onHost.world(), game.ship.ownedBy(onHost)))
                    .isNotEqualTo(Pixels.HOME.x());
        }
    }

    @ParameterizedTest
    @EnumSource
    void theViewBlendsAndHindsightKnowsWhatItShowed(Sync sync) {
        Pixels game = new Pixels();
        TestMatch match = open(game, sync);
        TestPlayer player = match.join("p", new Conditions().rtt(100));
        player.afterEachFrame(player.client()::view);
        match.run(5);
        Map<Integer, Double> shownOnTick = new HashMap<>();
        player.afterEachFrame(() -> {
            EntityView beacon = player.client().view().entities(game.beacon).get(0);
            shownOnTick.put(player.client().tick(), beacon.x(game.pos));
            assertThat(beacon.x(game.pos)).isCloseTo(Pixels.HOME.x() + 0.5 * beacon.tick(), within(0.01));
            for (EntityView drone : player.client().view().entities(game.drone)) {
                assertThat(Math.abs(drone.radians(game.facing))).isLessThan(2 * Math.PI);
                assertThat(Arrays.stream(drone.get(game.tumble))
                                .map(part -> part * part)
                                .sum())
                        .isCloseTo(1, within(1e-6));
            }
        });
        match.run(2);

        World world = match.host().world();
        float seen = game.seen.x(world, player.in(world).id());
        float now = game.pos.x(world, game.beacon.first(world));
        if (sync == Sync.STATE) {
            assertThat((double) seen)
                    .isCloseTo(shownOnTick.get(world.tick()), within(1.0))
                    .isLessThan(now - 3);
        } else {
            assertThat(seen).isEqualTo(now);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {50, DRONES})
    void inStateModeItTakesAtMostATenthMoreBytesThanItsFixedPointTwin(int drones) {
        double floats = bytesDown(new FloatTwin(drones));
        double fixed = bytesDown(new FixedTwin(drones));
        System.out.printf("%d drones: %.0f bytes in floats, %.0f in fixed point%n", drones, floats, fixed);
        assertThat(floats).isBetween(0.9 * fixed, 1.1 * fixed);
    }

    private static double bytesDown(Game game) {
        TestMatch match = new TestMatch(game, 1);
        List<TestPlayer> players = IntStream.range(0, 4)
                .mapToObj(i -> match.join("p" + i, Conditions.parse(BAD_LINK)).playWith(new Fidget(game, i)))
                .toList();
        match.run(20);
        return players.stream()
                .mapToDouble(player -> player.client().read(Meter.BYTES_IN))
                .sum();
    }

    private static TestMatch open(Game game, Sync sync) {
        return new TestMatch(
                Host.builder(game).settings(Settings.builder().sync(sync).build()), 1);
    }
}
