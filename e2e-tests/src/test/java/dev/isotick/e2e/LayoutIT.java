package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Field case D5. With {@code -Disotick.shots=FOLDER} it keeps a screenshot of everything that it checks. */
class LayoutIT {
    private static final int[][] PHONES = {{320, 520}, {390, 720}, {720, 390}};
    private static final int[][] DESKTOP = {{1280, 800}};

    @RegisterExtension
    final Site site = new Site();

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "arena; ^\\d:\\d\\d$|^\\d+$",
                "frontier; ^BRIGHTEST|^Lantern",
                "skirmish; ^\\d:\\d\\d$|^All$|^Riders$",
                "ledges; ^Run to a flag",
                "scrum; ^Warm-up",
                "bluff; .",
                "marbles; Player"
            })
    void nothingIsCoveredCutOffOrTooSmall(String game, String needed) {
        look(
                site.tab(device ->
                        device.setViewportSize(320, 520).setHasTouch(true).setIsMobile(true)),
                game,
                needed,
                PHONES);
        look(site.tab(), game, needed, DESKTOP);
    }

    @Test
    void anInvitationFromTheLobbyIsInSightWithItsCodeAndASecondTapKeepsItsRoom() {
        Tab tab = site.tab(device ->
                        device.setViewportSize(390, 720).setHasTouch(true).setIsMobile(true))
                .open("/");
        String invite = ".game:has(.play[href='?game=arena']) .choices button";
        tab.page.tap(invite);
        String link = tab.page.inputValue(".invitation input");

        assertThat(tab.page.locator(".invitation b").boundingBox())
                .matches(box -> box.y > 0 && box.y + box.height <= 720);
        assertThat(tab.page.innerText(".invitation b").replace("-", ""))
                .isEqualToIgnoringCase(link.replaceFirst(".*=", ""));
        tab.eval("document.querySelector('.invitation input').value = ''");
        tab.page.tap(invite);
        tab.waitUntil("document.querySelector('.invitation input').value");
        assertThat(tab.page.inputValue(".invitation input")).isEqualTo(link);
    }

    private void look(Tab tab, String game, String needed, int[][] sizes) {
        Consumer<String> press = sizes == PHONES ? tab.page::tap : tab.page::click;
        Map<String, Integer> options = game.equals("bluff") ? Map.of("turnSeconds", 120) : Map.of();
        String room = site.server().openRoom(Map.of("game", game, "bots", 3, "private", true, "options", options));
        tab.withFile("layout.js").open("?room=" + room).page.waitForSelector("#name-card");
        if (game.equals("bluff")) {
            press.accept("text=Ready");
            tab.page.waitForSelector("#call");
        }
        Look look = new Look(tab, game, needed, sizes);
        look.at("start");
        press.accept("#invite");
        look.at("invite");
        press.accept("#network");
        look.at("network");
        press.accept("#network");
        if (tab.page.isVisible("#chat")) {
            for (String line :
                    List.of("hello", "a much longer line, which has to wrap on the screen of any phone", "ok")) {
                tab.page.keyboard().press("Enter");
                tab.page.keyboard().insertText(line);
                tab.page.keyboard().press("Enter");
            }
            tab.waitUntil("document.querySelectorAll('#feed .words').length === 3");
            look.at("lines");
            press.accept("#chat");
            look.at("chat");
            tab.page.keyboard().press("Escape");
        }
        site.server().post("admin/api/rooms/" + room + "/close", Map.of());
        tab.page.waitForSelector("#notice-again");
        look.at("end");
        tab.open("about:blank");
    }

    private record Look(Tab tab, String game, String needed, int[][] sizes) {
        void at(String moment) {
            for (int[] size : sizes) {
                tab.page.setViewportSize(size[0], size[1]);
                String name = game + "-" + moment + "-" + size[0];
                String call = "layoutFaults(" + (sizes == PHONES ? 44 : 0) + ", " + Jar.JSON.valueToTree(needed) + ")";
                // A view follows a new size over the next frames.
                tab.eval(
                        "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(() => done(1)))))");
                Patience.until(
                        () -> name + " to be free of " + tab.eval(call),
                        () -> tab.eval(call).isEmpty());
                if (System.getProperty("isotick.shots") != null) {
                    tab.page.screenshot(new Page.ScreenshotOptions()
                            .setPath(Path.of(System.getProperty("isotick.shots"), name + ".png")));
                }
            }
            // It is drawn without a graphics card, and a click waits for frames.
            tab.page.setViewportSize(320, 520);
        }
    }
}
