package dev.isotick.internal.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.server.config.Config;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Nothing here listens: the addresses are only text. */
class StartupMessageTest {
    @Test
    void onEveryInterfaceItPrintsAddressesThatOthersCanUse() {
        assertThat(greet("0.0.0.0", null, "192.0.2.7"))
                .containsExactly(
                        "listening on http://0.0.0.0:81/",
                        "On this machine, open http://localhost:81/",
                        "Other machines can open http://192.0.2.7:81/");
    }

    @Test
    void withNoNetworkItSaysSo() {
        assertThat(greet("0.0.0.0", null)).last().asString().contains("no network address");
    }

    @Test
    void onLoopbackItSaysHowToLetOthersIn() {
        assertThat(greet("::1", null, "192.0.2.7"))
                .containsExactly(
                        "listening on http://[::1]:81/",
                        "Only this machine can reach that. To let other machines in, start with --host 0.0.0.0");
    }

    @Test
    void aPublicUrlReplacesTheAdvice() {
        assertThat(greet("127.0.0.1", "https://play.example"))
                .containsExactly("listening on http://127.0.0.1:81/", "Players open https://play.example/");
    }

    @Test
    void aTokenThatItMadeIsPrintedOnceInTheInspectorsLink() {
        Config config = Config.of("host", "0.0.0.0");

        assertThat(StartupMessage.lines(config, true, 81, List.of()))
                .startsWith("listening on https://0.0.0.0:81/")
                .filteredOn(line -> line.contains(config.adminToken()))
                .containsExactly("Inspector: https://localhost:81/admin/#token=" + config.adminToken());
    }

    private static List<String> greet(String host, String publicUrl, String... reachable) {
        Config config = Config.of("host", host, "public-url", publicUrl, "admin-token", "test-token-0123456789");
        return StartupMessage.lines(config, false, 81, List.of(reachable));
    }
}
