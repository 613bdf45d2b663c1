package dev.isotick.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.transport.CloseReason;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoicesTest {
    private static final PlayRequest IN_ROOM = PlayRequest.of("").room("abc");

    @Test
    void noReasonIsADeadEnd() {
        Stream.concat(
                        Stream.of(CloseReason.values()).map(CloseReason::id),
                        Stream.of(
                                "unknown-room",
                                "unknown-code",
                                "denied",
                                "unreachable",
                                "bad-address",
                                "never-heard-of"))
                .forEach(code -> {
                    for (PlayRequest request : List.of(IN_ROOM, PlayRequest.of(""), IN_ROOM.offline(true))) {
                        Choices choices = choices(code, request, false);
                        assertThat(!choices.again.isEmpty() || choices.newMatch)
                                .as(code)
                                .isTrue();
                    }
                });
    }

    @ParameterizedTest
    @CsvSource({
        "ended, Play again, false, false, false, true",
        "idle, Play again, false, true, false, false",
        "room-full, Try again, false, true, false, false",
        "socket-blocked, Try again, false, false, true, false",
        "other-version, Reload, true, false, false, false",
        "kicked, '', false, false, false, false",
        "unknown-room, '', false, false, false, false"
    })
    void eachReasonGetsWhatCanHelp(
            String code, String again, boolean reloads, boolean watch, boolean offline, boolean replay) {
        Choices choices = choices(code, IN_ROOM, false);

        assertThat(List.of(choices.again, choices.needsReload, choices.watch, choices.offline, choices.replay))
                .isEqualTo(List.of(again, reloads, watch, offline, replay));
    }

    @Test
    void aPinnedPageIsOfferedNoWayOutOfItsRoom() {
        Choices ended = choices("ended", IN_ROOM, true);

        assertThat(ended.again).isEmpty();
        assertThat(ended.newMatch || ended.replay || choices("lost", IN_ROOM, true).offline)
                .isFalse();
        assertThat(choices("lost", IN_ROOM, true).again).isEqualTo("Try again");
    }

    private static Choices choices(String code, PlayRequest request, boolean pinned) {
        return new Choices(new StopReason(code, "", ""), request, pinned);
    }
}
