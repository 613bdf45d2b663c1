package dev.isotick.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FreeRoomTest {
    private final Area toolbar = new Area(0, 0, 300, 60);
    private final FreeRoom room =
            new FreeRoom(new Area(40, 0, 720, 390), List.of(toolbar, new Area(600, 200, 720, 390)));

    @Test
    void theLargestAreaIsInsideTheNotchAndClearOfEveryPart() {
        assertThat(room.largest()).isEqualTo(new Area(40, 60, 600, 390));
    }

    @Test
    void aPanelMovesAsLittleAsWillFreeIt() {
        assertThat(room.nearest(400, 10, 100, 40)).isEqualTo(new Area(400, 10, 500, 50));
        assertThat(room.nearest(280, 10, 100, 40)).isEqualTo(new Area(300, 10, 400, 50));
        assertThat(room.nearest(0, 10, 100, 40)).isEqualTo(new Area(40, 60, 140, 100));
        assertThat(room.nearest(0, 0, 680, 390)).as("with no room anywhere").isEqualTo(new Area(40, 0, 720, 390));
    }
}
