package dev.isotick.internal.control;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomLinksTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "k7m2qx9rtd",
                "k7m2qx9rtd.",
                " K7M2Q-X9RTD ",
                "k7m2q x9rtd",
                "k7m2qx9rtd).",
                "https://play.example/?room=k7m2qx9rtd",
                "HTTPS://PLAY.EXAMPLE/?ROOM=K7M2QX9RTD",
                "Join me! https://play.example/?game=x&room=k7m2qx9rtd&utm=1. It is fun",
                "https://play.example/?code=K7M2Q-X9RTD",
                "https://play.example/#/match/k7m2qx9rtd.",
            })
    void itFindsTheRoomInWhatPeoplePaste(String typed) {
        assertThat(RoomLinks.roomIn(typed)).isEqualTo("k7m2qx9rtd");
    }

    @Test
    void nothingButLettersAndDigitsComesOut() {
        assertThat(RoomLinks.roomIn("?room=../admin")).isEmpty();
        assertThat(RoomLinks.roomIn("ü%2e")).isEqualTo("2e");
    }
}
