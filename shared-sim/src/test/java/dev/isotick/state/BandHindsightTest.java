package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Button;
import dev.isotick.game.Detail;
import dev.isotick.game.Game;
import dev.isotick.game.Pointer;
import dev.isotick.game.Scope;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.TickReader;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.session.Host;
import dev.isotick.session.MemorySink;
import dev.isotick.session.SessionAccess;
import dev.isotick.space.Hindsight;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EntityView;
import dev.isotick.world.FixField;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slower band is drawn further in the past, and hindsight looks back as far. */
class BandHindsightTest {
    private static final int SPEED = Fix.ratio(6, 60);

    /** A duck flies along x, past a gun at the origin. The bands end at 20, 50 and 100. */
    static final class Range extends Game {
        final Button fire = button("fire");
        final Pointer aim = pointer("aim");
        final Vec2Field pos = vec2("pos");
        final IntField shots = global(integer("shots"));
        final FixField worstMiss = global(fixed("worst-miss"));
        final Prefab duck = prefab("duck", pos).limit(1);
        final Hindsight past;

        Range(int startX, int y, int maxTicks) {
            super("range");
            past = hindsight(maxTicks, pos, duck);
            setScope(Scope.within(
                    pos, Fix.of(100), Detail.band(20, 60, 1).then(50, 10, 1).then(100, 4, 1)));
            onStart(world -> pos.set(world, duck.spawn(world), Fix.of(startX), Fix.of(y)));
            system("fly", duck, (world, e) -> pos.add(world, e, SPEED, 0));
            playerSystem("shoot", (world, player) -> {
                        if (fire.pressed(player)) {
                            Vec2 judged = past.get(player, duck.first(world), pos);
                            shots.add(world, 1);
                            worstMiss.set(world, Math.max(worstMiss.get(world), judged.distance(aim.get(player))));
                        }
                    })
                    .hostOnly();
        }
    }

    private MemorySink sink;

    @ParameterizedTest(name = "from {0}, {1} at {2} sends a second")
    @CsvSource({"-20, 5, 20", "-35, 30, 20", "-35, 70, 20", "-35, 70, 60", "-35, 70, 10"})
    void aTargetIsJudgedWhereItWasDrawnInEveryBand(int startX, int y, int sendsPerSecond) {
        assertThat(worstMissTicks(new Range(startX, y, 60), sendsPerSecond, 10)).isLessThan(1.5);
    }

    @Test
    void soIsOneThatFliesInThroughTheBandsAndOutAgain() {
        assertThat(worstMissTicks(new Range(-90, 3, 60), 20, 80)).isLessThan(3);
    }

    @Test
    void theCapHoldsForTheBandsDelayToo() {
        double capped = worstMissTicks(new Range(-35, 70, 10), 20, 10);
        double cappedLater = worstMissTicks(new Range(-35, 70, 20), 20, 10);

        assertThat(capped - cappedLater).isBetween(9.9, 10.1);
    }

    @Test
    void aRecordingIsJudgedAsItsMatchWas() {
        Range game = new Range(-35, 70, 60);
        worstMissTicks(game, 20, 10);

        assertThat(replayedMissTicks(game, sink.bytes())).isLessThan(1.5);
    }

    /** Its ticks carry no rate of sending, so they were judged as if every band were the nearest. */
    @Test
    void soIsOneWhoseTicksLeaveTheBandsOut() throws IOException {
        try (InputStream kept = getClass().getResourceAsStream("bands-not-counted.isotick")) {
            assertThat(replayedMissTicks(new Range(-35, 70, 60), kept.readAllBytes()))
                    .isGreaterThan(10);
        }
    }

    @Test
    void aRoomThatIsTakenUpFromSuchTicksCountsTheBandsFromThenOn() throws IOException {
        Range game = new Range(-35, 70, 60);
        Recording kept;
        try (InputStream in = getClass().getResourceAsStream("bands-not-counted.isotick")) {
            kept = Recording.read(in.readAllBytes());
        }
        Settings settings = Settings.builder().sync(Sync.STATE).build();
        sink = new MemorySink(game, settings);
        Host host = SessionAccess.recordTo(
                        SessionAccess.takeUp(Host.builder(game).settings(settings), new Origin(1, kept, new byte[0])),
                        sink)
                .build();
        host.poll(0);
        host.poll(100);
        host.close(CloseReason.MOVING.because(""));

        Recording carriedOn = Recording.read(sink.bytes());
        TickReader ticks = new TickReader(carriedOn, carriedOn.catalog());
        assertThat(ticks.read(kept.lastTick() + 1)).isTrue();
        assertThat(ticks.frame.sendsPerSecond).isEqualTo(20);
    }

    /** Shoots at where the duck is drawn. Returns how far off the host put it at worst, in ticks of its flight. */
    private double worstMissTicks(Range game, int sendsPerSecond, int shots) {
        Settings settings = Settings.builder()
                .sync(Sync.STATE)
                .set(Setting.SENDS_PER_SECOND, sendsPerSecond)
                .build();
        sink = new MemorySink(game, settings);
        TestMatch match =
                new TestMatch(SessionAccess.recordTo(Host.builder(game).settings(settings), sink), 1);
        TestPlayer player = match.join("p", new Conditions().rtt(100));
        player.afterEachFrame(player.client()::view);
        match.run(3);
        for (int i = 0; i < shots; i++) {
            EntityView duck = player.client().view().entities(game.duck).get(0);
            player.pad().set(game.aim, duck.x(game.pos), duck.y(game.pos));
            player.pad().press(game.fire);
            match.run(0.31);
        }
        match.run(1);
        match.host().close(CloseReason.ROOM_CLOSED.because(""));
        World world = match.host().world();
        assertThat(game.shots.get(world)).isEqualTo(shots);
        return (double) game.worstMiss.get(world) / SPEED;
    }

    private static double replayedMissTicks(Range game, byte[] recording) {
        Playback playback = new Playback(Recording.read(recording), new Simulation(game.rulebook(), 0));
        playback.verify();
        assertThat(playback.firstMismatch()).isEqualTo(-1);
        assertThat(game.shots.get(playback.simulation.world)).isEqualTo(10);
        return (double) game.worstMiss.get(playback.simulation.world) / SPEED;
    }
}
