package dev.isotick.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void aValueIsNeverReadAsAPlaceForAnother() {
        assertThat(Words.say("{1} beat {0} {2} {x} {", "{1}", 7)).isEqualTo("7 beat {1} {2} {x} {");
    }
}
