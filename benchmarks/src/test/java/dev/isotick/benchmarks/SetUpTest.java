package dev.isotick.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SetUpTest {
    @Test
    void theServerIsMeasuredWithTheFlagsThatHostsAreGiven() throws IOException {
        String unit = Files.readString(Path.of("../docs/hosting/server.md"))
                .replaceAll("(?s).*\nExecStart=(.*?) -jar .*", "$1");

        assertThat(unit.split("\\s+")).containsAll(ServerProcess.JVM_FLAGS);
    }

    @Test
    void aRewindOfAThousandBodiesEndsWhereItBegan() {
        Rewinds match = Rewinds.start(1);
        int earlier = match.checksum();
        match.advance();
        int before = match.checksum();
        match.rollBack();

        assertThat(match.bodies()).isEqualTo(Rewinds.BODIES);
        assertThat(match.checksum()).isEqualTo(before).isNotEqualTo(earlier);
    }

    @Test
    void aChartsBarsAreToScale() throws IOException {
        String chart = BarChart.of(new ObjectMapper().readTree("""
                {"clientsHeld": {"colyseus": 400, "rollback": 1600, "state": 800}}"""));

        assertThat(chart)
                .containsSubsequence(
                        "Clients held", "width='57.5'", ">400<", "width='230.0'", ">1,600<", "width='115.0'");
    }
}
