package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;

/** Reads a source map as a browser's debugger would. */
final class SourceMap {
    /** A line of Java, and its text as the map has it. */
    record Position(String file, int line, String text) {}

    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private SourceMap() {}

    /** Takes a line and a column of the script, counted from 1 as in a stack trace. */
    static Position resolve(JsonNode map, int line, int column) {
        String[] lines = map.get("mappings").asText().split(";", -1);
        // Each segment adds to the script's column, the source's index, its line and its column.
        int[] sums = new int[5];
        int[] last = null;
        for (int i = 0; i < line; i++) {
            sums[0] = 0;
            for (String segment : lines[i].split(",", -1)) {
                int fields = add(segment, sums);
                if (fields > 0 && i == line - 1 && sums[0] < column) {
                    last = fields > 1 ? sums.clone() : null;
                }
            }
        }
        assertThat(last).as("the mapping of %d:%d", line, column).isNotNull();
        String source = map.get("sourcesContent").get(last[1]).asText();
        return new Position(
                map.get("sources").get(last[1]).asText(),
                last[2] + 1,
                source.lines().skip(last[2]).findFirst().orElse("").strip());
    }

    private static int add(String segment, int[] sums) {
        int fields = 0;
        int value = 0;
        int shift = 0;
        for (int i = 0; i < segment.length(); i++) {
            int digit = DIGITS.indexOf(segment.charAt(i));
            value |= (digit & 31) << shift;
            shift += 5;
            if (digit < 32) {
                sums[fields++] += (value & 1) == 0 ? value >> 1 : -(value >> 1);
                value = 0;
                shift = 0;
            }
        }
        return fields;
    }
}
