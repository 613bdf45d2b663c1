package dev.isotick.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionsTest {
    @Test
    void everyKeyIsRead() {
        Conditions c = Conditions.parse("rtt:150, jitter: 30,loss:5,dup:6,reorder:7,rate:8000");
        assertThat(List.of(c.rttMs, c.jitterMs, c.lossPercent, c.duplicatePercent, c.reorderPercent, c.bytesPerSecond))
                .containsExactly(150, 30, 5, 6, 7, 8000);
        assertThat(Conditions.parse("")).usingRecursiveComparison().isEqualTo(new Conditions());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rtt", "150", "rtt:", ":5", "rtt:-1", "rtt:1.5", "rtt:5ms", "rate:4294967297"})
    void whatIsNotAKeyAndANumberIsQuoted(String text) {
        assertThatThrownBy(() -> Conditions.parse("loss:1," + text))
                .hasMessageContaining("'" + text + "' is not a key and a whole number");
    }

    @Test
    void anUnknownKeyOrAValueOutOfRangeIsNamed() {
        assertThatThrownBy(() -> Conditions.parse("lag:5")).hasMessageContaining("'lag' is not one of rtt");
        assertThatThrownBy(() -> Conditions.parse("loss:101")).hasMessage("loss must be 0 to 100, not 101");
    }
}
