package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.TreeMap;

/** All the checksums that one side has reported. Each report covers only the last 30 s. */
final class Checksums {
    final TreeMap<Integer, String> byTick = new TreeMap<>();

    /** Takes those of a page's status, or of the admin route's room. */
    Checksums add(JsonNode report) {
        for (Map.Entry<String, JsonNode> entry : report.get("checksums").properties()) {
            String hash = entry.getValue().asText();
            String earlier = byTick.put(Integer.valueOf(entry.getKey()), hash);
            assertThat(earlier)
                    .as("the checksum reported earlier for tick %s", entry.getKey())
                    .isIn(null, hash);
        }
        return this;
    }
}
