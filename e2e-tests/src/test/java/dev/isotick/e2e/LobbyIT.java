package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LobbyIT {
    private static final String MARKUP = "<img src=x onerror=a()>";
    private static final String[] ONLY_HERE = {"works only on this machine", "--host 0.0.0.0"};

    @RegisterExtension
    final Site site = new Site();

    @Test
    void aVisitorTypesANameAndPlaysAndAFriendFollowsTheInvite() {
        Tab host = site.tab().open("/");
        host.page.fill("#name", "Ada");
        host.page.click(".play[href='?game=arena']");
        JsonNode status = host.waitUntilPlaying();
        assertThat(names(status)).contains("Ada").hasSizeGreaterThan(1);

        host.page.click("#invite");
        assertThat(host.page.innerText("#invite-card")).contains(ONLY_HERE);
        Tab friend = site.tab().play(host.page.inputValue("#invite-link") + "&name=Grace");

        assertThat(friend.status().get("room")).isEqualTo(status.get("room"));
        host.waitUntil("the friend", now -> names(now).contains("Grace"));
    }

    @Test
    void theLobbyMakesAPrivateRoomInWhichANameWithMarkupStaysText() {
        Tab host = site.tab().open("/");
        host.page.fill("#name", MARKUP);
        host.page.click(".game:has(.play[href='?game=arena']) button");
        String link = host.page.inputValue(".invitation input");
        assertThat(host.page.innerText(".invitation")).contains(ONLY_HERE);
        host.page.click("text=Enter the room");
        String room = host.waitUntilPlaying().get("room").asText();

        Tab friend = site.tab().play(link);

        assertThat(names(friend.status())).contains(MARKUP);
        assertThat(site.server().get("api/rooms").findValuesAsText("id")).doesNotContain(room);
        host.page.click("#toolbar a");
        host.page.waitForSelector(".play");
        assertThat(host.page.inputValue("#name")).isEqualTo(MARKUP);
        for (Tab tab : List.of(host, friend)) {
            assertThat(tab.page.locator("img[src=x]").count()).isZero();
        }
    }

    @Test
    void aCodeThatIsReadOutLeadsToThePrivateRoom() {
        Tab host = site.tab().play("?game=ledges&private");
        host.page.click("#invite");
        String code = host.page.innerText("#invite-code");
        Tab friend = site.tab().open("/");

        friend.page.fill("#code-box", code.substring(0, 5));
        friend.page.press("#code-box", "Enter");
        assertThat(friend.page.waitForSelector("#problem").innerText()).contains("No room has that code");
        friend.page.fill("#code-box", " " + code.toLowerCase(Locale.ROOT).replace('-', ' '));
        friend.page.press("#code-box", "Enter");

        assertThat(friend.waitUntilPlaying().get("room"))
                .isEqualTo(host.status().get("room"));
    }

    @Test
    void aLinkThatOthersCanUseCarriesNoWarning() throws IOException {
        try (Jar server = Jar.serve("--public-url", "https://play.example")) {
            Tab tab = site.tab().open(server.url());
            tab.page.click(".game:has(.play[href='?game=arena']) button");

            assertThat(tab.page.inputValue(".invitation input")).startsWith("https://play.example/?room=");
            assertThat(tab.page.innerText(".invitation"))
                    .contains("Only people who have this link")
                    .doesNotContain(ONLY_HERE);
        }
    }

    @Test
    void aRoomThatIsSetUpInTheLobbyHasThoseSettingsAndOthersFindItThere() throws IOException {
        // It has a server to itself, since other tests join whichever public room there is.
        try (Jar server = Jar.serve()) {
            Tab host = site.tab().open(server.url());
            String card = ".game:has(.play[href='?game=arena']) ";
            host.page.click(card + "summary");
            Map.of("sync", "state", "seats", "3", "sendsPerSecond", "15", "audience", "everyone")
                    .forEach((name, value) -> host.page.selectOption(card + "[name=" + name + "]", value));
            assertThat(host.page.locator(card + "[name=bots] option").allTextContents())
                    .containsExactly("0", "1", "2", "3");
            assertThat(host.page
                            .locator(".game:has(.play[href='?game=frontier']) [name=sync] option")
                            .allTextContents())
                    .containsExactly("state");

            host.page.click(card + "form button");
            host.page.click("text=Enter the room");
            JsonNode status = host.waitUntilPlaying();
            String room = status.get("room").asText();

            assertThat(status.get("sync").asText()).isEqualTo("state");
            assertThat(server.get("api/rooms").at("/0/sendsPerSecond").asInt()).isEqualTo(15);
            assertThat(site.tab().open(server.url()).page.innerText("#rooms li:has(a[href='?room=" + room + "'])"))
                    .contains("1 of 3 seats", "Join");
        }
    }

    @Test
    void aScriptThatGetsIntoAPageDoesNotRun() {
        Tab tab = site.tab().open("/");

        tab.page.evaluate("""
                addEventListener('securitypolicyviolation', event => window.stopped = event.effectiveDirective);
                document.body.insertAdjacentHTML('beforeend', '<img src=x onerror="window.ran = true">')""");

        tab.waitUntil("window.stopped || window.ran");
        assertThat(tab.eval("String(window.ran) + ' ' + window.stopped").asText())
                .isEqualTo("undefined script-src-attr");
    }

    @ParameterizedTest
    @CsvSource({"?room=0000000000, That room has closed", "?game=chess, no such game"})
    void aDeadLinkSaysSoAndOffersAMatch(String address, String words) {
        Tab tab = site.tab().open(address);

        assertThat(tab.page.waitForSelector("#problem").innerText()).contains(words);
        assertThat(tab.page.waitForSelector(".play").innerText()).isEqualTo("Play");
    }

    private static List<String> names(JsonNode status) {
        return status.get("players").findValuesAsText("name");
    }
}
