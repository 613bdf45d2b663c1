package dev.isotick.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.server.room.relay.RelayTarget;
import dev.isotick.session.Meter;
import dev.isotick.world.Presence;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The targets get their bytes to the decoders. A change to the wire could otherwise leave them fuzzing a shut door. */
class ReachTest {
    private static final int MEDDLE = Ordeal.Step.MEDDLE.ordinal();
    private static final int FORGE = Meddler.Harm.FORGE_A_MESSAGE.ordinal();

    @ParameterizedTest
    @EnumSource
    void theStepsBeginAfterTheHandshake(Sync mode) {
        Ordeal ordeal = Ordeal.play(bytes(mode.ordinal(), 0, Ordeal.Step.CUT.ordinal()), Ordeal.Victim.CLIENT);

        assertThat(ordeal.suspect.settings().sync()).isEqualTo(mode);
        assertThat(ordeal.suspect.read(Meter.RECONNECTS)).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void aForgedMessageReachesTheHost(Sync mode) {
        byte[] hide = bytes(mode.ordinal(), 0, MEDDLE, FORGE, 1, 2, Control.HIDDEN.ordinal(), 0xff);

        assertThat(Ordeal.play(hide, Ordeal.Victim.HOST).host.world().player(1).presence())
                .isEqualTo(Presence.AWAY);
    }

    @Test
    void aForgedMessageReachesAClientBeforeItsWelcome() {
        byte[] early = bytes(0, 4, MEDDLE, FORGE, 0, 1, Control.HIDDEN.ordinal());

        assertThat(Ordeal.play(early, Ordeal.Victim.CLIENT).suspect.closure().detail())
                .contains("HIDDEN message is not expected");
    }

    @Test
    void aMessageGetsThroughTheRelayOnlyWithATicket() throws Exception {
        int ticket = RelayTarget.Step.PRESENT_THE_TICKET.ordinal();
        int binary = RelayTarget.Step.SEND_BINARY.ordinal();

        assertThat(RelayTarget.play(bytes(ticket, 0, binary, 2, 255, 7))).isEqualTo(1);
        assertThat(RelayTarget.play(bytes(ticket, 1, 'x', binary, 2, 255, 7))).isZero();
    }

    @Test
    void aForgedRecordingPassesItsChecksums() {
        byte[] forged = RecordingTarget.fileOf(bytes(1, Forgery.Edit.FLIP_A_BYTE.ordinal(), 2, 0, 20, 1));

        assertThat(RecordingTarget.fileOf(bytes(1)))
                .isEqualTo(RecordingTarget.GENUINE)
                .isNotEqualTo(forged);
        assertThat(Recording.read(forged).state()).isEqualTo(Recording.State.WHOLE);
    }

    private static byte[] bytes(int... values) {
        BitWriter out = new BitWriter();
        Arrays.stream(values).forEach(value -> out.bits(value, 8));
        return out.toBytes();
    }
}
