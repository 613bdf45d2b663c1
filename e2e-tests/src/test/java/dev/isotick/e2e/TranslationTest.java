package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.transport.CloseReason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the shipped table to the words that the pages and the server really have. */
class TranslationTest {
    private static final Path STATIC = Checkout.ROOT.resolve("static/src/main/resources/isotick/static");
    /** What a page shows: the marked words of its HTML, the texts that it translates, and the reasons that it may be given. */
    private static final Pattern SHOWN = Pattern.compile(
            "\\[\\[([^\"]+?)]]|(?:say|show|new Graph|link\\(\\w+, \"[a-z ]+\",)[( ]+\"([^\"]+)\"[,)]|new Refusal\\(\\s*(?:404, \"unknown-[a-z]+\"|503, \"[a-z-]+\"|409, \"[a-z-]+\"),\\s*\"([^\"]+)\"\\)");

    private final JsonNode table = Jar.parse(Files.readString(STATIC.resolve("words/es.json")));

    TranslationTest() throws IOException {}

    @Test
    void spanishHasEveryTextThatAPlayerIsShown() throws IOException {
        List<String> shown = new ArrayList<>(
                Stream.of(CloseReason.values()).map(CloseReason::words).toList());
        for (MatchResult found : SHOWN.matcher(sources()).results().toList()) {
            shown.add(Stream.of(found.group(1), found.group(2), found.group(3))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow());
        }
        shown.remove("Words");

        assertThat(shown).hasSizeGreaterThan(150);
        assertThat(shown)
                .filteredOn(text ->
                        !table.has(text) && !Stream.of(text.split("(?<=[.…]) ")).allMatch(table::has))
                .isEmpty();
    }

    @Test
    void spanishHasNoTextThatIsGoneAndKeepsEachValue() throws IOException {
        String sources = sources();
        for (Map.Entry<String, JsonNode> entry : table.properties()) {
            // A text may be put together from parts, around its values.
            String[] words = entry.getKey()
                    .replaceFirst("^Your network has ", "")
                    .split("\\{\\d}|[.,]|WebSocket|WebTransport", -1);
            assertThat(words).as(entry.getKey()).allMatch(part -> sources.contains(part.strip()));
            assertThat(values(entry.getValue().asText())).as(entry.getKey()).isEqualTo(values(entry.getKey()));
        }
    }

    private static List<String> values(String text) {
        return Pattern.compile("\\{\\d}")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    private static String sources() throws IOException {
        StringBuilder all = new StringBuilder();
        for (String module : List.of("shared-sim", "web-client", "server", "static")) {
            for (Path file : Checkout.files(Checkout.ROOT.resolve(module))) {
                String path = file.toString().replace('\\', '/');
                if (path.matches(".*/src/main/.*[.](java|html)") && !path.matches(".*/(inspector|playground).*")) {
                    all.append(Files.readString(file));
                }
            }
        }
        return all.toString();
    }
}
