package dev.isotick.internal.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrandingTest {
    private final SortedMap<String, byte[]> files = new TreeMap<>();

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void wordsSavedWithAByteOrderMarkAndWindowsLinesAreTheSame(String charset) throws IOException {
        files.put("words/pt_br.json", "\uFEFF{\r\n\"Play\": \"Começar\"\r\n}\r\n".getBytes(Charset.forName(charset)));

        assertThat(brand().languages.table("pt-BR")).isEqualTo(Map.of("Play", "Começar"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "page.json | {\"acent\": 1} | no key 'acent'",
                "page.json | {\"accent\": \"red;}\"} | 'accent' must be a colour",
                "page.json | {\"without\": [\"chats\"]} | end-card, not \"chats\"",
                "page.json | {\"without\": \"chat\"} | must be a list",
                "page.json | {\"languages\": [\"fr\"]} | no words/fr.json",
                "page.json | {\"front\": \"game\",} | at line 1",
                "page.json | '' | must hold a JSON object",
                "words/french.json | {} | named after its language",
                "words/fr.json | {\"Play\": 1} | \"Play\" must be a text",
                "words/fr.json | {\"Play\": \"a\", \"Play\": \"b\"} | Duplicate field 'Play'"
            })
    void aMistakeIsNamedWithItsFile(String file, String content, String cause) {
        files.put(file, content.getBytes(UTF_8));

        assertThatThrownBy(this::brand).isInstanceOf(IOException.class).hasMessageContainingAll("game/" + file, cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "| es-MX,es;q=0.9,en;q=0.8 | es",
                "| de, pt;q=0.5 | pt-BR",
                "| de | en",
                "| ;;,,*,-- | en",
                "| | en",
                "ES | en | es",
                "xx | es | es"
            })
    void theLanguageIsTheFirstThatIsAskedForAndKnown(String named, String accepted, String chosen) throws IOException {
        files.put("words/pt-BR.json", "{}".getBytes(UTF_8));

        assertThat(brand().languages.choose(named, accepted)).isEqualTo(chosen);
    }

    @Test
    void anAuthorsWordsWinAndStayText() throws IOException {
        files.put("page.json", "{\"languages\": [\"es\"]}".getBytes(UTF_8));
        files.put("words/es.json", "{\"Save\": \"</script>{{title}}\"}".getBytes(UTF_8));
        Branding brand = brand();
        Template page = new Template(
                "play.html", brand, "", Map.of("bundle.js", "", "start.js", "", "home", ""), (name, content) -> name);

        assertThat(brand.languages.choose(null, "en")).isEqualTo("es");
        assertThat(new String(page.render("es", ""), UTF_8))
                .contains(">&lt;/script>{{title}}<", "\\u003c/script>{{title}}", ">Reintentar<")
                .doesNotContain("\"</script>{{");
    }

    private Branding brand() throws IOException {
        return new Branding("game/", files, "Bees", "");
    }
}
