package dev.isotick.internal.server.net.websocket;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrameReaderTest {
    private static final int LAST = 0x80;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 500, 5000})
    void framesAreTheSameHoweverTheirBytesAreCut(int cut) throws Exception {
        List<String> read = read(
                cut,
                frame(LAST | WebSocketFrame.BINARY, 0),
                frame(LAST | WebSocketFrame.BINARY, 125),
                frame(LAST | WebSocketFrame.BINARY, 126),
                frame(WebSocketFrame.BINARY, 1000),
                frame(LAST | WebSocketFrame.PING, 5),
                frame(WebSocketFrame.CONTINUATION, 0),
                frame(LAST | WebSocketFrame.CONTINUATION, 24),
                frame(LAST | WebSocketFrame.BINARY, 1024),
                frame(LAST | WebSocketFrame.CLOSE, 2));

        assertThat(read)
                .containsExactly(
                        "2:",
                        "2:" + letters(125),
                        "2:" + letters(126),
                        "0:",
                        "9:abcde",
                        "0:",
                        "2:" + letters(1000) + letters(24),
                        "2:" + letters(1024),
                        "8:ab");
    }

    /** Each is only a header: nothing waits for a payload that it would refuse. */
    @ParameterizedTest
    @CsvSource({
        "8201, 1002, not masked",
        "c281, 1002, reserved",
        "8381, 1002, unknown opcode 3",
        "8081, 1002, out of turn",
        "028000000000 8281, 1002, out of turn",
        "0981, 1002, control frame",
        "89fe007e, 1002, control frame",
        "89fffffffffffffffff2, 1002, control frame",
        "82fe0401, 1009, over 1024",
        "82ff0000000100000001, 1009, over 1024",
        "82fffffffffffffffff2, 1009, over 1024",
        "02810000000061 80fe0400, 1009, over 1024"
    })
    void whatIsNoPacketIsRefusedByItsHeader(String hex, int code, String words) {
        assertThatThrownBy(() -> read(1, HexFormat.of().parseHex(hex.replace(" ", ""))))
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        FrameReader.Violation.class,
                        fault -> assertThat(fault.code).isEqualTo(code));
    }

    private static List<String> read(int cut, byte[]... frames) throws FrameReader.Violation {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(frames).forEach(all::writeBytes);
        byte[] bytes = all.toByteArray();
        FrameReader reader = new FrameReader();
        List<String> read = new ArrayList<>();
        for (int at = 0; at < bytes.length; ) {
            int count =
                    Math.min(Math.min(cut, bytes.length - at), reader.space().remaining());
            assertThat(count).isPositive();
            reader.space().put(bytes, at, count);
            at += count;
            for (WebSocketFrame frame = reader.next(); frame != null; frame = reader.next()) {
                read.add(frame.opcode() + ":" + new String(frame.payload(), US_ASCII));
            }
        }
        return read;
    }

    private static byte[] frame(int first, int length) {
        byte[] mask = {(byte) 0xa1, 2, (byte) 0xc3, 4};
        ByteBuffer out = ByteBuffer.allocate(8 + length).put((byte) first).put((byte) (0x80 | Math.min(126, length)));
        if (length >= 126) {
            out.putShort((short) length);
        }
        out.put(mask);
        for (int i = 0; i < length; i++) {
            out.put((byte) (('a' + i % 26) ^ mask[i % 4]));
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private static String letters(int length) {
        return "abcdefghijklmnopqrstuvwxyz".repeat(40).substring(0, length);
    }
}
