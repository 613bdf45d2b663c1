package dev.isotick.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Sync;
import dev.isotick.session.SessionAccess;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidityTest {
    @Test
    void theHostHasHadEveryWatchedPoseAndNoneThatIsAStepOff() {
        VirtualRoom room = new VirtualRoom(Workload.ROOMS, Sync.STATE, "");
        room.probe.startTracing();
        room.match.run(0.5);
        Set<Pose> poses = room.watcher.certainPoses();
        List<Pose> off = poses.stream()
                .map(pose -> new Pose(pose.room(), pose.entity(), pose.x() + 1, pose.y(), pose.heading()))
                .toList();

        assertThat(poses).hasSize(Workload.ROOMS.entities() - 1);
        assertThat(room.probe.countUntrue(poses)).isZero();
        assertThat(room.probe.countUntrue(off)).isEqualTo(off.size());
    }

    @Test
    void aScopedWorldIsValidAndTrue() {
        VirtualRoom room = new VirtualRoom(new Workload("part", 1, 4, 400, 3600, 2048, 400), Sync.STATE, "");
        room.measure(3);
        room.probe.startTracing();
        room.match.run(0.5);

        assertThat(room.watcher.bodiesSeen()).isBetween(100, 700);
        assertThat(room.probe.countUntrue(room.watcher.certainPoses())).isZero();
    }

    @Test
    void aWorldThatStandsStillIsAFault() {
        VirtualRoom room = new VirtualRoom(Workload.ROOMS, Sync.STATE, "");
        room.watcher.start();

        assertThat(room.watcher.faults()).containsExactly("room shows a body that has not moved");
    }

    @Test
    void aWorldThatMissesUpdatesIsAFault() {
        VirtualRoom room = new VirtualRoom(Workload.ROOMS, Sync.STATE, "");
        room.watcher.start();
        room.player.link().conditions().loss(20);
        room.match.run(3);

        assertThat(room.watcher.faults()).singleElement().asString().endsWith("updates to its props");
    }

    @Test
    void aWorldThatFailsAChecksumIsAFault() {
        VirtualRoom room = new VirtualRoom(Workload.ROOMS, Sync.ROLLBACK, "");
        assertThat(SessionAccess.corrupt(room.player.client())).isNotNull();
        room.match.run(2);

        assertThat(room.watcher.faults()).containsExactly("room failed a checksum");
    }

    @Test
    void aRunIsValidOnlyIfEveryRateHeld() {
        assertThat(oneSecond(60, 20, 30, 0).faults()).isEmpty();
        assertThat(oneSecond(56, 20, 30, 0).faults()).containsExactly("ticks ran at 56.0 a second, not 60");
        assertThat(oneSecond(60, 18, 30, 0).faults()).containsExactly("sends ran at 18.0 a second, not 20");
        assertThat(oneSecond(60, 20, 28, 0).faults()).containsExactly("inputs ran at 28.0 a second, not 30");
        assertThat(oneSecond(60, 20, 30, 6).faults()).containsExactly("inputs ran at 27.0 a second, not 30");
        assertThat(oneSecond(60, 18, 30, 0).toJson().path("valid").asBoolean(true))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"--rooms, 0", "--rtt, 1001", "--warmup, -1", "--seconds, 0", "--sync, fast"})
    void aBadOptionIsRefusedByName(String flag, String value) {
        StringWriter err = new StringWriter();

        assertThat(Benchmarks.commandLine().setErr(new PrintWriter(err, true)).execute("rooms", flag, value))
                .isEqualTo(2);
        assertThat(err.toString().lines().findFirst().orElseThrow()).contains(flag, value);
    }

    private static Report oneSecond(int ticks, int sends, int inputs, int filledTicks) {
        int players = Workload.ROOMS.players();
        Usage usage = new Usage(1, 100, 10, 50, 20);
        return new Report(
                Workload.ROOMS,
                1,
                new ServerMain.Window(usage, new Probe.Ticks(ticks, 0, 0, new Percentiles(0, 0, 0, 0))),
                usage,
                new Traffic(0, 0, sends * (players - 1), inputs * (players - 1)),
                (long) filledTicks * players,
                Workload.ROOMS.entities(),
                List.of());
    }
}
