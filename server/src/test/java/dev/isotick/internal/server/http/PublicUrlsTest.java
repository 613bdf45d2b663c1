package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.server.config.Config;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here listens: the addresses are only text. */
class PublicUrlsTest {
    @ParameterizedTest
    @CsvSource({
        "0.0.0.0,   ,                      localhost:3000,  http://192.0.2.7:3000/",
        "0.0.0.0,   ,                      LOCALHOST:3000,  http://192.0.2.7:3000/",
        "0.0.0.0,   ,                      0.0.0.0:3000,    http://192.0.2.7:3000/",
        "::,        ,                      [::1]:3000,      http://192.0.2.7:3000/",
        "0.0.0.0,   ,                      den.example:81,  http://den.example:81/",
        "127.0.0.1, ,                      localhost:3000,  http://localhost:3000/",
        "0.0.0.0,   https://play.example,  localhost:3000,  https://play.example/"
    })
    void anInviteUsesAnAddressThatAFriendCanReachIfThereIsOne(
            String host, String publicUrl, String opened, String base) {
        PublicUrls links = new PublicUrls(
                Config.of("host", host, "public-url", publicUrl), () -> List.of("192.0.2.7", "192.0.2.8"), null);

        assertThat(links.inviteBase("http://" + opened + "/", 3000)).isEqualTo(base);
    }

    @Test
    void aMachineWithNoNetworkKeepsTheAddressThatWasOpened() {
        PublicUrls links = new PublicUrls(Config.of("host", "0.0.0.0"), List::of, null);

        assertThat(links.inviteBase("http://localhost:3000/", 3000)).isEqualTo("http://localhost:3000/");
    }

    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:3000/, true",
        "https://localhost/, true",
        "http://game.localhost:80/, true",
        "http://[::1]:3000/, true",
        "http://192.0.2.7:3000/, false",
        "http://localhost.example/, false",
        "http://127.example/, false",
        "http://[2001:db8::1]/, false"
    })
    void knowsALinkThatLeadsEveryoneToTheirOwnMachine(String url, boolean local) {
        assertThat(PublicUrls.isLocal(url)).isEqualTo(local);
    }
}
