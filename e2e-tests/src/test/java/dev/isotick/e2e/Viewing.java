package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.options.RequestOptions;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The replay viewer in a tab, worked as a person would. */
record Viewing(Tab tab) {
    /** Opens the page, and gives it a file. */
    static Viewing of(Tab tab, Path file) {
        tab.open("replay").status();
        return new Viewing(tab).choose(file);
    }

    /** Opens a link that is closed to players, and gives the admin token when it asks. */
    static Viewing unlocked(Tab tab, String link) {
        tab.open(link).page.fill("#token", Jar.TOKEN);
        tab.page.press("#token", "Enter");
        return new Viewing(tab);
    }

    /** Returns what an admin route of the tab's server gives. */
    static byte[] asAdmin(Tab tab, String route) {
        APIResponse response = tab.page
                .request()
                .get(route, RequestOptions.create().setHeader("Authorization", "Bearer " + Jar.TOKEN));
        assertThat(response.status()).isEqualTo(200);
        return response.body();
    }

    Viewing choose(Path file) {
        tab.page.waitForFileChooser(() -> tab.page.click("#open")).setFiles(file);
        return this;
    }

    /** Waits until a recording is open, and its game's page has drawn more than a background. */
    JsonNode shown() {
        tab.waitUntil("window.isotick && isotick.status().state !== 'connecting'");
        assertThat(tab.status().get("state").asText())
                .as(tab.page.textContent("#card"))
                .isEqualTo("playing");
        // A WebGL canvas can be read only in the frame that drew it, so each poll has the next frame looked at.
        tab.waitUntil("""
                (page => page.requestAnimationFrame(() => {
                    const stage = page.document.getElementById('stage');
                    const copy = new OffscreenCanvas(stage.width, stage.height).getContext('2d');
                    copy.drawImage(stage, 0, 0);
                    page.colors = new Set(new Uint32Array(copy.getImageData(0, 0, stage.width, stage.height).data.buffer)).size;
                }) && page.colors > 10)(frames[0])""");
        return tab.status();
    }

    /** Presses keys in turn, and returns the status after the last. */
    JsonNode press(String... keys) {
        Stream.of(keys).forEach(tab.page.keyboard()::press);
        return tab.status();
    }

    /** Plays every tick from the first, at top speed, and returns the status at the end. */
    JsonNode playThrough() {
        shown();
        press("ArrowLeft", "Home");
        tab.page.selectOption("#speed", "16");
        tab.page.click("#play");
        return tab.waitUntil(
                "the end",
                status -> status.get("speed").asInt() == 0 && status.get("tick").equals(status.get("lastTick")));
    }

    void waitForWords(String selector, String words) {
        Patience.until(
                () -> "'" + words + "' in " + tab.page.innerText("body"),
                () -> tab.page.isVisible(selector)
                        && tab.page.innerText(selector).contains(words));
    }
}
