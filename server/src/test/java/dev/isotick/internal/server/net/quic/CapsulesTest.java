package dev.isotick.internal.server.net.quic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CapsulesTest {
    /** The examples of RFC 9000, appendix A.1. */
    @ParameterizedTest
    @CsvSource({"25, 37", "7bbd, 15293", "9d7f3e7d, 494878333", "c2197c5eff14e88c, 151288809941952652"})
    void varintsAreQuics(String hex, long value) {
        assertThat(ByteBufUtil.hexDump(Varints.write(Unpooled.buffer(), value))).isEqualTo(hex);
        assertThat(Varints.read(bytes(hex))).isEqualTo(value);
        assertThat(Varints.read(bytes(hex.substring(0, hex.length() - 2)))).isEqualTo(Varints.INCOMPLETE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 10_000})
    void aCloseIsFoundBehindUnknownCapsulesHoweverTheStreamIsCut(int pieceBytes) {
        Closure why = CloseReason.KICKED.because("enough");
        ByteBuf stream = bytes("1700" + "7bbd4800").writeZero(0x800).writeBytes(Capsules.close(why));
        Capsules capsules = new Capsules();

        while (stream.readableBytes() > pieceBytes) {
            assertThat(capsules.read(stream.readSlice(pieceBytes))).isNull();
        }

        assertThat(capsules.read(stream)).isEqualTo(why);
    }

    @Test
    void aBrowsersOwnCloseHoldsTheSeat() {
        assertThat(new Capsules().read(bytes("68430400000000")).reason()).isEqualTo(CloseReason.LOST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"684303", "68434405", "6843ffffffffffffffff"})
    void aCloseOfAnImpossibleLengthIsRefusedBeforeItIsHeld(String hex) {
        assertThat(new Capsules().read(bytes(hex)).reason()).isEqualTo(CloseReason.BAD_PACKET);
    }

    private static ByteBuf bytes(String hex) {
        return Unpooled.buffer().writeBytes(HexFormat.of().parseHex(hex));
    }
}
