package dev.isotick.internal.server.net.quic;

import io.netty.handler.codec.http3.DefaultHttp3SettingsFrame;
import io.netty.handler.codec.http3.Http3Settings;
import io.netty.handler.codec.http3.Http3SettingsFrame;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicCongestionControlAlgorithm;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** How both ends set QUIC and HTTP/3 up. */
final class QuicSettings {
    /** Longer than any silence of a live connection, which sends at least once a second. */
    private static final int IDLE_SECONDS = 30;

    private static final int DATAGRAMS_TO_READ = 1024;

    /** Few, because a packet that waits for the congestion window is worse than one that is lost. */
    private static final int DATAGRAMS_TO_SEND = 16;

    private static final int STREAM_BYTES = 16 * 1024;
    private static final int MAX_HEADER_BYTES = 8 * 1024;

    /** HTTP/3 needs three, and a peer may open another to check that unknown ones are ignored. */
    private static final int ONE_WAY_STREAMS = 8;

    /** Extended CONNECT, datagrams, and WebTransport under the ids of three drafts, since browsers differ. */
    private static final List<Long> FEATURES = List.of(0x08L, 0x33L, 0x2b603742L, 0xc671706aL, 0x14e9cd29L);

    private QuicSettings() {}

    static void requireNativeLibrary() throws IOException {
        if (!Quic.isAvailable()) {
            throw new IOException("QUIC's native library does not load on " + System.getProperty("os.name") + " "
                    + System.getProperty("os.arch") + ": "
                    + Quic.unavailabilityCause().getMessage());
        }
    }

    /** With the default congestion control, random loss makes datagrams queue until they are later than over TCP. */
    static <B extends QuicCodecBuilder<B>> B quic(B codec) {
        return codec.congestionControlAlgorithm(QuicCongestionControlAlgorithm.BBR)
                .datagram(DATAGRAMS_TO_READ, DATAGRAMS_TO_SEND)
                .maxIdleTimeout(IDLE_SECONDS, TimeUnit.SECONDS)
                .initialMaxData(4L * STREAM_BYTES)
                .initialMaxStreamsBidirectional(1)
                .initialMaxStreamDataBidirectionalLocal(STREAM_BYTES)
                .initialMaxStreamDataBidirectionalRemote(STREAM_BYTES)
                .initialMaxStreamsUnidirectional(ONE_WAY_STREAMS);
    }

    static Http3SettingsFrame http3() {
        // The plain constructor silently drops ids that it does not know.
        Http3Settings settings = new Http3Settings((id, value) -> true).maxFieldSectionSize(MAX_HEADER_BYTES);
        FEATURES.forEach(id -> settings.put(id, 1L));
        return new DefaultHttp3SettingsFrame(settings);
    }
}
