package dev.isotick.internal.devices;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class GamepadSeatsTest {
    private final GamepadSeats seats = new GamepadSeats();

    @Test
    void aTrueGamepadTakesOverFromAnotherDeviceButNotFromAnotherPlayer() {
        seats.used(0, false, 2);
        seats.used(1, true, 2);
        seats.used(2, true, 2);
        seats.used(3, true, 2);
        seats.used(0, false, 2);

        assertThat(List.of(seats.padOf(0), seats.padOf(1))).containsExactly(2, 1);
    }

    @Test
    void aLonePlayerCanPickUpAnotherPad() {
        seats.used(0, true, 1);
        seats.used(1, true, 1);

        assertThat(seats.padOf(0)).isEqualTo(1);
    }
}
