package dev.isotick.internal.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.transport.CloseReason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomLogTest {
    @Test
    void aPeersTextCannotEndItsQuotes() {
        assertThat(RoomLog.quoted("a\" took seat 9 \\")).isEqualTo("\"a\\\" took seat 9 \\\\\"");
    }

    @ParameterizedTest
    @ValueSource(ints = {'\n', '\r', 0, 0x1b, 0x85, 0x2028, 0x2029, 0x202e, 0x2066})
    void aPeersTextCannotStartALineOrSteerATerminal(int point) {
        assertThat(RoomLog.quoted("a" + Character.toString(point) + "b")).isEqualTo("\"a b\"");
    }

    @Test
    void aClosuresDetailIsQuotedToo() {
        assertThat(RoomLog.describe(CloseReason.LEFT.because("bye\nERROR"))).isEqualTo("left \"bye ERROR\"");
        assertThat(RoomLog.describe(CloseReason.LEFT.because(""))).isEqualTo("left");
    }
}
