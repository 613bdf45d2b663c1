package dev.isotick.internal.server.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigTest {
    @Test
    void originsAreKeptAsABrowserWouldSendThem() {
        Config config = Config.of(
                "public-url",
                "https://Play.example:443/games",
                "allow-origin",
                "HTTP://A.example:80/",
                "allow-origin",
                "http://b.example:81");

        assertThat(config.allowedOrigins())
                .containsExactlyInAnyOrder("https://play.example", "http://a.example", "http://b.example:81");
    }

    @ParameterizedTest
    @CsvSource({
        "'',        0,     ,                      http://a.example, ,    --host",
        "127.0.0.1, 65536, ,                      http://a.example, ,    --port",
        "127.0.0.1, 0,     play.example,          http://a.example, ,    --public-url",
        "127.0.0.1, 0,     http://a.example/?x=1, http://a.example, ,    --public-url",
        "127.0.0.1, 0,     ,                      *,                ,    --allow-origin",
        "127.0.0.1, 0,     ,                      http://a.example, a b, --admin-token"
    })
    void aBadValueIsRefusedByTheNameOfItsFlag(
            String host, String port, String publicUrl, String origin, String token, String flag) {
        assertThatThrownBy(() -> Config.of(
                        "host",
                        host,
                        "port",
                        port,
                        "public-url",
                        publicUrl,
                        "allow-origin",
                        origin,
                        "admin-token",
                        token))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith(flag);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Z",
                "hunter2",
                "0123456789abcde",
                "zzzzzzzzzzzzzzzzzzzz",
                "passwordpasswordpass",
                "zzzzzzzzyyyyyyyy1"
            })
    void aWeakAdminTokenIsRefusedWithAWayToMakeAGoodOne(String token) {
        assertThatThrownBy(() -> Config.of("admin-token", token))
                .hasMessageStartingWith("--admin-token is too easy to guess")
                .hasMessageContaining("openssl rand -hex 24")
                .hasMessageNotContaining(token);
    }

    @ParameterizedTest
    @CsvSource({
        "--relay, true",
        "--relay=off, false",
        "--relay no, false",
        "--relay 1, true",
        "--relay --port 1, true",
        "--relay --relay=FALSE, false",
        "--port 1,"
    })
    void aToggleMayBeBareOrHaveAnyUsualWord(String line, Boolean on) {
        assertThat(Config.parse(Map.of(), line.split(" ", -1)).listen.relay).isEqualTo(on);
    }

    @Test
    void theLastOfARepeatedFlagWins() {
        assertThat(Config.of("port", "1", "port", " 2 ").port()).isEqualTo(2);
    }

    @Test
    @SuppressWarnings("ObjectToString") // It guards against one being added.
    void printingItDoesNotShowTheToken() {
        assertThat(Config.of("admin-token", "secret-0123456789").toString()).doesNotContain("secret");
    }
}
