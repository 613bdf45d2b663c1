package dev.isotick.internal.server.net.quic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.server.config.Network;
import dev.isotick.internal.server.limits.ClientLimits;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No socket is opened here: the addresses are only keys. */
class HandshakeLimiterTest {
    private static final InetSocketAddress ADA = new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
    private static final InetSocketAddress BO =
            new InetSocketAddress(Network.literal("127.0.0.2").orElseThrow(), 1);

    private long nowMs;
    private final HandshakeLimiter handshakes = new HandshakeLimiter(() -> nowMs);

    @Test
    void onlyAFewAreTakenOnTrust() {
        begin(ADA, HandshakeLimiter.MAX_ON_TRUST - 1);
        assertThat(tokenFor(ADA).isReadable()).isFalse();

        ClientLimits.Permit last = handshakes.begin(ADA.getAddress());
        assertThat(tokenFor(BO).isReadable()).isTrue();

        last.close();
        last.close();
        assertThat(tokenFor(BO).isReadable()).isFalse();
        begin(ADA, 1);
        assertThat(tokenFor(BO).isReadable()).isTrue();
    }

    @Test
    void aTokenIsGoodOnlyWholeFromItsOwnAddressAndForAWhile() {
        begin(ADA, HandshakeLimiter.MAX_ON_TRUST);
        ByteBuf token = tokenFor(ADA);

        assertThat(token.getLong(handshakes.validateToken(token.copy(), ADA)))
                .as("the first connection id")
                .isEqualTo(42);
        assertThat(handshakes.validateToken(token.copy(), BO)).isNegative();
        for (int i = 0; i < token.readableBytes(); i++) {
            assertThat(handshakes.validateToken(token.copy().setByte(i, ~token.getByte(i)), ADA))
                    .isNegative();
            assertThat(handshakes.validateToken(token.copy(0, i), ADA)).isNegative();
        }
        nowMs += HandshakeLimiter.TOKEN_MS + 1;
        assertThat(handshakes.validateToken(token.copy(), ADA)).isNegative();
    }

    @Test
    void oneAddressCannotTakeEveryPlaceAndThePlacesAreBounded() {
        begin(ADA, HandshakeLimiter.MAX_PER_ADDRESS);
        assertThat(handshakes.validateToken(tokenFor(ADA), ADA)).isNegative();
        assertThat(handshakes.validateToken(tokenFor(BO), BO)).isPositive();

        begin(ADA, HandshakeLimiter.MAX - HandshakeLimiter.MAX_PER_ADDRESS);
        assertThat(handshakes.validateToken(tokenFor(BO), BO)).isNegative();
    }

    @ParameterizedTest
    @CsvSource({
        "c000000001, 1199, false",
        "c000000001, 1200, true",
        "e01a2a3a4a, 1199, false",
        "e000000001, 60, true",
        "4000000000, 30, true",
        "c0, 1, false"
    })
    void aDatagramTooSmallToOpenAConnectionIsNeverAnswered(String start, int length, boolean passes) {
        EmbeddedChannel filter = new EmbeddedChannel(new SmallInitialFilter());

        filter.writeInbound(new DatagramPacket(
                Unpooled.wrappedBuffer(Arrays.copyOf(HexFormat.of().parseHex(start), length)), ADA, BO));

        assertThat(filter.finishAndReleaseAll()).isEqualTo(passes);
    }

    private void begin(InetSocketAddress sender, int count) {
        IntStream.range(0, count).forEach(i -> handshakes.begin(sender.getAddress()));
    }

    private ByteBuf tokenFor(InetSocketAddress sender) {
        ByteBuf token = Unpooled.buffer(0, handshakes.maxTokenLength());
        assertThat(handshakes.writeToken(token, Unpooled.copyLong(42), sender)).isEqualTo(token.isReadable());
        return token;
    }
}
