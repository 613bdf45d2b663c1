package dev.isotick.internal.server.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnvironmentTest {
    private static final String YAML =
            "port: 81\nadmin-token: 0123456701234560\nallow-origin:\n  - http://a.example\n  - http://b.example\n";
    private static final String JSON =
            "{\"port\": 81,\n\"admin-token\": \"0123456701234560\",\n\"allow-origin\": [\"http://a.example\", \"http://b.example\"]}";

    @TempDir
    Path folder;

    @Test
    void aFlagBeatsAVariableAndAVariableBeatsTheFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), "port: 1\nmax-rooms: 1\nmax-connections: 1\n");

        Config config = Config.parse(
                Map.of(
                        "ISOTICK_CONFIG",
                        file.toString(),
                        "ISOTICK_PORT",
                        "tcp://x",
                        "ISOTICK_MAX_ROOMS",
                        " 2\r",
                        "ISOTICK_MAX_CONNECTIONS",
                        ""),
                "--port",
                "3");

        assertThat(List.of(config.port(), config.limits.rooms, config.limits.connections))
                .containsExactly(3, 2, 1);
    }

    @Test
    void aFileReadsTheSameHoweverItWasSaved() throws IOException {
        Map<String, List<String>> forms = Map.of(
                "a.yml",
                List.of(
                        YAML,
                        JSON,
                        "---\n# Ours\n" + YAML.replace("81", "'81' # quoted") + "public-url:\n---\n",
                        "PORT: \" 81\"\nadminToken: 0123456701234560\nallow_origin: http://a.example, http://b.example"),
                "a.json",
                List.of(
                        JSON,
                        "// Ours\n"
                                + JSON.replace("81", "\"81\"")
                                        .replace("\n", "\n\t")
                                        .replace("]}", ",],}")),
                "a.conf",
                List.of(YAML, "/* Ours */" + JSON));
        for (String name : forms.keySet()) {
            for (String text : forms.get(name)) {
                String windows = "\uFEFF" + text.replace("\n", "\r\n");
                for (byte[] bytes : List.of(
                        text.getBytes(UTF_8), windows.getBytes(UTF_8), windows.getBytes(StandardCharsets.UTF_16LE))) {
                    Config config = read(name, bytes);

                    assertThat(config.port()).as(text).isEqualTo(81);
                    assertThat(config.adminToken()).isEqualTo("0123456701234560");
                    assertThat(config.allowedOrigins()).containsOnly("http://a.example", "http://b.example");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# Nothing yet\n", "---\n", "{}"})
    void aFileWithNothingInItLeavesTheDefaults(String text) throws IOException {
        assertThat(read("a.yaml", text.getBytes(UTF_8)).port()).isEqualTo(3000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.yaml | port: 1;pubilc-url: x              | line 2: there is no setting 'pubilc-url'. The nearest is 'public-url'
            a.json | {"port": 1,;"token": "hunter2"}    | line 2: there is no setting 'token'. The nearest is 'admin-token'
            a.yaml | #;;max-rooms: 2,000                | line 3: max-rooms must be a whole number from 1 to 1000000, not '2,000'
            a.yaml | trusted-proxy:;- ::1;- 10.0.0.0/33 | line 3: trusted-proxy must be an address
            a.yaml | port: 1;Port: 2                    | line 2: Port is already set on line 1
            a.yaml | port: [1, 2]                       | line 1: port takes one plain value
            a.yaml | config: b.yaml                     | line 1: one file cannot name another
            a.yaml | port: 1;---;port: 2                | line 3: there is more after the end
            a.yaml | admin-token=hunter2                | line 1: expected names with values
            a.yaml | admin-token hunter2: x             | line 1: there is no setting 'admin-token...'
            a.yaml | port: 1;admin-token:hunter2;a: b   | line 2: this is not valid YAML
            a.yaml | port: 1;admin-token: "hunter2;a: b | line 2: this is not valid YAML
            a.yaml | admin-token: *hunter2              | line 1: the value of admin-token starts with *, & or !
            a.yaml | admin-token: &hunter2              | line 1: the value of admin-token starts with *, & or !
            a.yaml | admin-token: !hunter2              | line 1: the value of admin-token starts with *, & or !
            a.yaml | admin-token: hunter2 too           | line 1: admin-token must be printable
            a.yaml | node-url: http://u:hunter2@a.example | line 1: node-url must be an address like https://play.example.org, not 'http://u:***@a.example'
            a.json | {;"admin-token": hunter2}          | line 2: this is not valid JSON
            """)
    void aFaultIsRefusedWithItsLineAndNoSecret(String name, String lines, String words) {
        assertThatThrownBy(() -> read(name, lines.replace(';', '\n').getBytes(UTF_8)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(name + ", " + words)
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    @Test
    void aFileThatCannotBeReadIsNamed() {
        assertThatThrownBy(() -> Config.of("config", "gone.yaml"))
                .hasMessage("cannot read the --config file gone.yaml: there is no such file");
        assertThatThrownBy(() -> read("a.yaml", "data-dir: café\n".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("a.yaml is not UTF-8");
    }

    @Test
    void aBadVariableIsNamedAndAMisspeltOneIsPointedOut() {
        assertThatThrownBy(() -> Config.parse(Map.of("ISOTICK_PORT", "many")))
                .hasMessageStartingWith("ISOTICK_PORT must be");
        assertThat(Environment.misspelt(Map.of("ISOTICK_PROT", "1", "ISOTICK_HOST", "a", "ISOTICK_CHROMIUM", "b")))
                .containsExactly("ISOTICK_PROT is ignored. Did you mean ISOTICK_PORT?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"${user.home}-$$-0123456789", "--port=0123456789", "@file,\"0123456789\""})
    void aValueThatLooksLikeSyntaxIsTakenAsItIs(String token) throws IOException {
        assertThat(Config.parse(Map.of("ISOTICK_ADMIN_TOKEN", token)).adminToken())
                .isEqualTo(token);
        assertThat(read("a.yaml", ("admin-token: '" + token + "'").getBytes(UTF_8))
                        .adminToken())
                .isEqualTo(token);
    }

    @Test
    void yamlsWordsForFalseAreTextUnlessTheSettingIsAToggle() throws IOException {
        Config config = read("a.yaml", "data-dir: no\nrecord: no\nmax-rooms: 0123".getBytes(UTF_8));

        assertThat(config.storage.dataDir).isEqualTo(Path.of("no"));
        assertThat(config.storage.record).isFalse();
        assertThat(config.limits.rooms).isEqualTo(123);
    }

    @Test
    void aListFromAFlagReplacesTheVariablesAndMayBeEmpty() {
        Map<String, String> variables = Map.of("ISOTICK_ALLOW_ORIGIN", ",http://a.example, ,http://b.example,");

        assertThat(Config.parse(variables).allowedOrigins()).containsOnly("http://a.example", "http://b.example");
        assertThat(Config.parse(variables, "--allow-origin", "http://c.example").allowedOrigins())
                .containsOnly("http://c.example");
        assertThat(Config.parse(variables, "--allow-origin", "").allowedOrigins())
                .isEmpty();
    }

    private Config read(String name, byte[] bytes) throws IOException {
        return Config.of("config", Files.write(folder.resolve(name), bytes).toString());
    }
}
