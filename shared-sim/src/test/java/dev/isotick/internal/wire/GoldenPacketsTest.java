package dev.isotick.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.client.time.ClockSync;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.time.BufferDepth;
import dev.isotick.internal.time.ClockReply;
import dev.isotick.math.Dice;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.InProcessTransport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each packet here is what a connection sends, and what the protocol's page shows. */
class GoldenPacketsTest {
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ");

    private final InProcessTransport peer = new InProcessTransport();
    private final Connection connection = new Pair.End(peer.otherEnd(), Limits.CLIENT).connection;

    @Test
    void headers() throws IOException {
        idle(1000);
        expect("81 00 00 ff");
        give("01 00 00 ff ff");
        give("01 02 00 ff ff");
        idle(2000);
        expect("80 01 00 02 fe ff ff ff");
    }

    @Test
    void aPingAndItsPong() throws IOException {
        ClockSync clock = new ClockSync(1000.0 / 60);
        ClockReply reply = new ClockReply();
        Connection client = clocked(clock::readPong, clock::writePing);
        client.sendTicks();
        expect("85 00 00 ff 00");

        Connection host =
                clocked(reply::readPing, (out, nowMs) -> reply.writePong(out, nowMs + 4, 600.5, new BufferDepth()));
        give("85 00 00 ff 00");
        host.receive(0, Pair.TIMEOUT_MS);
        host.sendTicks();
        expect("85 00 00 00 00 04 58 02 00 00 40");
    }

    @Test
    void aMessage() throws IOException {
        connection.messages.send(Control.HIDDEN.begin().bits(1, 1).toBytes());
        connection.flush();
        expect("89 00 00 ff 01 00 18 03 01 00");
    }

    @Test
    void aFirstFragment() throws IOException {
        byte[] message = Pair.noise(Dice.seeded(1), 1920);
        connection.messages.send(message);
        connection.flush();
        assertThat(HEX.formatHex(peer.receive(0)))
                .isEqualTo(documented("89 00 00 ff 01 00 06 60 e0 00 06 07") + " " + HEX.formatHex(message, 0, 960)
                        + " 00");
    }

    @Test
    void aStreamBlock() throws IOException {
        connection.streamOut.append(Pair.block(new byte[] {5}));
        connection.sendTicks();
        expect("91 00 00 ff 00 01 05");
    }

    @Test
    void aClose() throws IOException {
        connection.close(CloseReason.LEFT.because("bye"));
        expect("ff 01 84 58 5e 19");
    }

    @Test
    void thePageListsEveryCloseCodeMessageAndRejection() throws IOException {
        for (CloseReason reason : CloseReason.values()) {
            assertThat(page()).contains("| " + reason.code() + " | `" + reason.id() + "` |");
        }
        for (Control kind : Control.values()) {
            assertThat(page()).contains("| " + kind.ordinal() + " | `" + kind + "` |");
        }
        for (Rejection kind : Rejection.values()) {
            assertThat(page()).contains("| `" + kind + "` |");
        }
        assertThat(Files.readString(Path.of("../docs/reference/settings.md")))
                .containsSubsequence(Stream.of(Setting.values())
                        .map(setting -> "| `" + setting + "` |")
                        .toList());
    }

    private Connection clocked(BiConsumer<BitReader, Double> read, BiPredicate<BitWriter, Double> write) {
        return new Connection(
                peer.otherEnd(),
                Limits.CLIENT,
                new Connection.Endpoint() {
                    @Override
                    public void message(byte[] message) {
                        throw new AssertionError("no message was sent");
                    }

                    @Override
                    public void readClock(BitReader in, double nowMs) {
                        read.accept(in, nowMs);
                    }

                    @Override
                    public boolean writeClock(BitWriter out, double nowMs) {
                        return write.test(out, nowMs);
                    }
                },
                0);
    }

    private void idle(double nowMs) {
        connection.receive(nowMs, Pair.TIMEOUT_MS);
        connection.flush();
    }

    private void give(String hex) {
        byte[] packet = HEX.parseHex(hex);
        peer.send(packet, packet.length, 0);
    }

    private void expect(String hex) throws IOException {
        assertThat(HEX.formatHex(peer.receive(0))).isEqualTo(documented(hex));
    }

    private static String documented(String hex) throws IOException {
        assertThat(page()).contains("`" + hex + "`");
        return hex;
    }

    private static String page() throws IOException {
        return Files.readString(Path.of("../docs/reference/protocol.md"));
    }
}
