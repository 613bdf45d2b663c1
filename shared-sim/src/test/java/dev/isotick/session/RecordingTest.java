package dev.isotick.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.recording.Catalog;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.TickReader;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecordingTest extends RecordedFixture {
    private static final Closure DONE = CloseReason.ROOM_CLOSED.because("done");

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aMatchPlaysBackToTheWorldThatTheHostEndedWith(Sync sync) {
        record(Settings.builder().sync(sync).set(Setting.COMPUTERS, 1), 7);
        TestPlayer far = busy("far", new Conditions().rtt(200).jitter(80).loss(10));
        TestPlayer near = busy("near", new Conditions().rtt(20));
        for (int i = 0; i < 24; i++) {
            far.pad().act(game.count.create().set(game.number, i));
            match.run(1);
        }
        near.client().leave();
        match.run(1);
        assertThat(onHost(far, Meter.REWINDS) > 0).isEqualTo(sync == Sync.STATE);
        host.close(DONE);

        Playback playback = playback(sink.bytes());
        playback.verify();

        assertThat(playback.recording.state()).isEqualTo(Recording.State.WHOLE);
        assertThat(playback.recording.ending()).isEqualTo(new Recording.Ending("room-closed", "done"));
        assertThat(playback.firstMismatch()).isEqualTo(-1);
        assertThat(playback.checked()).isGreaterThan(host.tick() / 30);
        assertThat(playback.simulation.store.cells).isEqualTo(WorldAccess.store(host.world()).cells);
    }

    @Test
    void seekingEitherWayGivesTheHostsWorldOfThatTick() {
        record(Sync.ROLLBACK);
        busy("p", new Conditions());
        match.run(25);
        Playback playback = playback(sink.bytes());

        for (int tick : new int[] {1230, 30, 600, 1200, 1170, 630}) {
            playback.seek(tick);
            assertThat(playback.simulation.store.checksum())
                    .as("tick %d", tick)
                    .isEqualTo(host.checksums().get(tick));
        }
    }

    @Test
    void aRecordingCutAtAnyBytePlaysUpToTheCutAndIsNeverWhole() {
        byte[] whole = shortRecording();
        int furthest = -1;
        for (int length = 0; length < whole.length; length++) {
            Recording cut = readOrNull(Arrays.copyOf(whole, length));
            if (cut != null) {
                assertThat(cut.state()).as("cut at %d", length).isEqualTo(Recording.State.CUT);
                assertThat(cut.flaw()).contains("cut off");
                assertThat(cut.lastTick()).isGreaterThanOrEqualTo(furthest);
            }
            if (cut != null && cut.lastTick() > furthest) {
                furthest = cut.lastTick();
                Playback playback = new Playback(cut, new Simulation(game.rulebook(), 0));
                playback.verify();
                assertThat(playback.tick()).isEqualTo(furthest);
                assertThat(playback.firstMismatch()).isEqualTo(-1);
            }
        }
        assertThat(furthest).isEqualTo(host.tick());
    }

    @Test
    void aRecordingWithAnyByteChangedIsDamagedOrRefused() {
        byte[] whole = shortRecording();
        for (int at = 0; at < whole.length; at++) {
            for (int flipped : new int[] {0x01, 0x80, 0xff}) {
                byte[] changed = whole.clone();
                changed[at] ^= (byte) flipped;
                Recording read = readOrNull(changed);
                if (read != null) {
                    assertThat(read.state()).as("byte %d", at).isEqualTo(Recording.State.DAMAGED);
                    assertThat(read.soundBytes()).isLessThanOrEqualTo(at);
                }
            }
        }
    }

    @Test
    void aFileThatIsNotOneOfOursIsRefusedByItsCause() {
        byte[] newer = shortRecording();
        newer[7] = 9;

        assertThatThrownBy(() -> Recording.read(newer)).hasMessageContaining("format 9");
        assertThatThrownBy(() -> Recording.read(new byte[0])).hasMessage("it is empty");
        assertThatThrownBy(() -> Recording.read("PK, a zip".getBytes(UTF_8)))
                .hasMessage("it is not an Isotick recording");
    }

    @Test
    void itsOwnSchemaIsEnoughToReadItsWorldsAndActions() {
        Recording recording = Recording.read(shortRecording());
        Catalog catalog = recording.catalog();
        TickReader ticks = new TickReader(recording, catalog);
        List<String> actions = new ArrayList<>();
        for (int tick = 1; ticks.read(tick); tick++) {
            ticks.frame.commands.forEach(command -> actions.add(WorldAccess.shape(command.data()).name));
        }

        assertThat(actions).containsExactly("isotick-join", "count");
        assertThat(recording.cells(recording.keyframeUpTo(host.tick()), catalog.layout()))
                .isEqualTo(Arrays.copyOf(WorldAccess.store(host.world()).cells, catalog.layout().cells));
    }

    @Test
    void otherRulesSayWhyTheyCannotPlayIt() {
        Recording recording = Recording.read(shortRecording());
        Game later = new Game("squares") {
            {
                setVersion(2);
            }
        };

        assertThatThrownBy(() -> new Playback(recording, new Simulation(later.rulebook(), 0)))
                .isInstanceOf(Malformed.class)
                .hasMessageContainingAll("version 1", "version 2");
    }

    @Test
    void rulesThatChangedWithoutANewVersionFailVerification() {
        byte[] bytes = shortRecording();
        game.extra = world -> game.joins.add(world, world.tick() == 40 ? 1 : 0);
        Playback playback = playback(bytes);

        playback.verify();

        assertThat(playback.firstMismatch()).isEqualTo(60);
    }

    @Test
    void aGameThatThrowsKeepsItsRecordingUpToThatTick() {
        record(Sync.ROLLBACK);
        busy("p", new Conditions());
        host.act(game.doom.create());
        match.run(1);
        Playback playback = playback(sink.bytes());

        playback.verify();

        assertThat(playback.recording.ending().reason()).isEqualTo("game-failed");
        assertThat(playback.tick()).isEqualTo(host.tick() - 1);
    }

    @Test
    void aRoomThatNobodyEntersRecordsNothing() {
        record(Sync.ROLLBACK);
        match.run(5);
        host.close(DONE);

        assertThat(Recording.read(sink.bytes()).lastTick()).isEqualTo(-1);
    }

    private byte[] shortRecording() {
        record(Sync.ROLLBACK);
        busy("p", new Conditions()).pad().act(game.count.create());
        match.run(1.5);
        host.close(DONE);
        return sink.bytes();
    }

    private static Recording readOrNull(byte[] bytes) {
        try {
            return Recording.read(bytes);
        } catch (Malformed e) {
            assertThat(e).hasMessageStartingWith("it is ");
            return null;
        }
    }
}
