package dev.isotick.e2e;

import static dev.isotick.e2e.DevicesIT.expect;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** An author's site is theirs: its front page, its words, its buttons and the parts that they keep of ours. */
class AuthorsPageIT {
    @RegisterExtension
    static final Showroom SHOWROOM = new Showroom();

    @RegisterExtension
    final Site site = new Site();

    @Test
    void theFrontPageIsTheGamesAndThePlaygroundIsTheAdmins() {
        Tab tab = site.tab(SHOWROOM.url(), device -> device).open("./");
        tab.page.waitForSelector(".play");

        assertThat(tab.page.title()).isEqualTo("Bees & <Co>");
        assertThat(tab.page.content()).doesNotContainIgnoringCase("isotick").doesNotContainIgnoringCase("playground");
        assertThat(tab.page.innerText("header")).contains("Bees & <Co>", "Buzz about.");
        assertThat(tab.eval("getComputedStyle(document.querySelector('.play')).backgroundColor")
                        .asText())
                .isEqualTo("rgb(255, 136, 0)");
        assertThat(tab.page
                        .request()
                        .get(tab.page.getAttribute("[property='og:image']", "content"))
                        .headers())
                .containsEntry("content-type", "image/jpeg");
        assertThat(tab.page.getAttribute("[property='og:image']", "content")).startsWith(SHOWROOM.url());
        assertThat(tab.page
                        .request()
                        .get(tab.page.getAttribute("link[rel=icon]", "href"))
                        .text())
                .contains(">B<", "#f80");

        tab.open("playground").page.waitForSelector("#sign-in");
        tab.open("admin/#token=" + Jar.TOKEN).page.waitForSelector("#overview");
        tab.page.click("text=Playground");
        tab.waitUntil("document.querySelector('iframe')?.contentWindow.isotick?.status().state === 'playing'");
    }

    @Test
    void anAuthorsOwnHtmlIsTheFrontPageAndLeadsIntoTheGame(@TempDir Path folder) throws IOException {
        try (Program server = SHOWROOM.serveWith(
                folder,
                Map.of(
                        "front/index.html",
                        "<link rel=stylesheet href='my styles/a.css'><a href='?game=patched'>Buzz</a><script>window.ran = true</script>",
                        "front/my styles/a.css",
                        "a { color: rgb(1, 2, 3) }"))) {
            Tab tab = site.tab(server.awaitLine("listening on (\\S+)"), device -> device)
                    .open("./");
            assertThat(tab.eval("ran + ' ' + getComputedStyle(document.links[0]).color")
                            .asText())
                    .isEqualTo("true rgb(1, 2, 3)");

            tab.page.click("text=Buzz");
            tab.waitUntilPlaying();
        }
    }

    @Test
    void aFrontFileAtOneOfTheServersOwnPathsStopsItByName(@TempDir Path folder) throws IOException {
        try (Program server = SHOWROOM.serveWith(folder, Map.of("front/assets/logo.svg", ""))) {
            assertThat(server.exitCode()).isNotZero();
            assertThat(server.printed()).contains("front/assets/logo.svg cannot be served");
        }
    }

    @Test
    void buttonsAndBoxesWorkByMouseAndKeyboardAndARefusalIsShown() {
        Tab tab = play("en-GB");
        Keyboard keys = tab.page.keyboard();
        assertThat(tab.page.isVisible("text=Spend")).isFalse();
        tab.page
                .getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("Earn"))
                .click();
        expect(tab, "me", "1 CAP ");
        keys.press("Space");
        keys.press("KeyE");
        expect(tab, "me", "2 CAP ");

        tab.page
                .getByRole(AriaRole.TEXTBOX, new Page.GetByRoleOptions().setName("Motto"))
                .click();
        keys.type("<b>deed");
        keys.press("Enter");
        expect(tab, "me", "2 CAP <b>deed");
        tab.page
                .getByRole(AriaRole.COMBOBOX, new Page.GetByRoleOptions().setName("Hat"))
                .selectOption("CROWN");
        expect(tab, "me", "2 CROWN <b>deed");

        tab.page.focus("text=Earn");
        keys.press("Tab");
        keys.press("Enter");
        tab.page.waitForSelector("#strip[role=status]:text('You need 5 coins.')");
    }

    @Test
    void aGamepadWorksTheButtonsAndTheGameDoesNotFeelIt() {
        Tab tab =
                site.tab(SHOWROOM.url(), device -> device).with(DevicesIT.PADS).play("?game=patched&offline");
        tab.eval("plug(0, 'standard', 0, 0), pads[0].buttons[13].pressed = true");
        tab.waitUntil("document.activeElement.textContent === 'Earn'");
        tab.eval("pads[0].buttons[13].pressed = false, pads[0].buttons[0].pressed = true");
        expect(tab, "me", "1 CAP ");
        assertThat(tab.eval("seen.pad0").asText()).isEqualTo("0");

        tab.eval("pads[0].buttons[0].pressed = false, pads[0].buttons[1].pressed = true, frames3()");
        tab.eval("pads[0].buttons[1].pressed = false, frames3()");
        tab.eval("pads[0].buttons[0].pressed = true");
        expect(tab, "pad0", "0A");
        assertThat(tab.eval("seen.me").asText()).isEqualTo("1 CAP ");
    }

    @Test
    void partsOfTheShellAreRestyledLeftOutAndReplacedAndTheViewKnowsWhereTheyAre() {
        Tab tab = play("en");
        assertThat(tab.page.isVisible("#leave")).isFalse();
        assertThat(tab.eval("getComputedStyle(document.querySelector('#mute')).borderRadius")
                        .asText())
                .isEqualTo("3px");
        int below = tab.eval("Math.round(document.querySelector('#more').getBoundingClientRect().bottom) + 6")
                .asInt();
        expect(tab, "free", below + " " + below);

        String room = tab.status().get("room").asText();
        DevicesIT.closeRoom(tab);
        tab.page.waitForSelector("text=One more");
        assertThat(tab.page.isVisible("#notice")).isFalse();
        assertThat(tab.page.isVisible("text=Earn")).isFalse();
        tab.page.click("text=One more");
        assertThat(tab.waitUntilPlaying().get("room").asText()).isNotEqualTo(room);
    }

    @Test
    void theBrowsersLanguageChoosesTheAuthorsWordsOrOurs() {
        Tab french = play("fr-CA");
        french.page.click("text=Gagner");
        french.page.click("text=Spend");
        french.page.waitForSelector("#strip:text('Il faut 5 pièces.')");
        assertThat(french.page.getAttribute("#mute", "aria-label")).isEqualTo("Muet");

        Tab spanish = site.tab(device -> device.setLocale("es-MX")).open("?room=0000000000");
        assertThat(spanish.page.innerText("#problem"))
                .isEqualTo("Esa sala se ha cerrado. Empieza una partida nueva aquí abajo.");
        spanish.page.click(".game:has(.play[href='?game=bluff']) >> text=Invitar a amigos");
        spanish.page.click("text=Entrar en la sala");
        site.server()
                .post(
                        "admin/api/rooms/"
                                + spanish.waitUntil("a match", Tab::isPlaying)
                                        .get("room")
                                        .asText() + "/close",
                        Map.of());
        assertThat(spanish.page.waitForSelector("#notice-again").innerText()).isEqualTo("Jugar otra vez");
        assertThat(spanish.page.innerText("#notice-words")).isEqualTo("La sala se ha cerrado.");
        assertThat(spanish.page.getAttribute("html", "lang")).isEqualTo("es");
    }

    @Test
    void aGameThatUsesNoneOfThisHasNoneOfItInItsPage() throws IOException {
        for (String used : List.of("menus-", "createMediaElementSource", "sounding", "music-volume")) {
            assertThat(script("scrum").contains(used)).as("scrum has " + used).isTrue();
            assertThat(script("arena").replace("#menus-center", "").contains(used))
                    .as("arena has " + used)
                    .isFalse();
        }
        List<String> fetched = new ArrayList<>();
        Tab tab = site.tab();
        tab.page.onRequest(request -> fetched.add(request.url()));
        tab.play("?game=arena&offline");
        assertThat(fetched).isNotEmpty().noneMatch(url -> url.matches(".*(gamepad|portal|language)[.]js"));
        assertThat(tab.page.textContent("#words")).isEqualTo("{}");
    }

    private String script(String game) throws IOException {
        try (InputStream script = getClass().getResourceAsStream("/isotick/games/" + game + "/game.js")) {
            return new String(script.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private Tab play(String language) {
        return site.tab(SHOWROOM.url(), device -> device.setLocale(language).setViewportSize(400, 500))
                .play("?game=patched&private&name=Ada");
    }
}
