package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Keyboards, gamepads and touch screens as people have them. */
class DevicesIT {
    static final String PADS = """
window.pads = [];
navigator.getGamepads = () => pads;
window.plug = (index, mapping, ...axes) => {
  pads[index] = {mapping, axes, buttons: Array.from({length: 17}, () => ({pressed: false}))};
  dispatchEvent(new Event('gamepadconnected'));
};
window.frames3 = async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); return true; };""";

    @RegisterExtension
    static final Showroom SHOWROOM = new Showroom();

    @RegisterExtension
    final Site site = new Site();

    /** Field case D1. */
    @Test
    void noKeySticksAfterCommandAndAnyKeyCanBeBound() {
        Tab tab = open(site.tab(SHOWROOM.url(), device -> device), "");
        Keyboard keys = tab.page.keyboard();
        keys.down("KeyD");
        expect(tab, "keys", "D");
        keys.press("MetaLeft");
        expect(tab, "keys", "");
        keys.up("KeyD");

        keys.down("ControlLeft");
        keys.down("AltLeft");
        keys.down("KeyD");
        expect(tab, "keys", "D^@");
        keys.up("KeyD");
        keys.up("AltLeft");
        keys.up("ControlLeft");
        keys.press("KeyM");
        assertThat(tab.page.getAttribute("#mute", "aria-pressed"))
                .as("M is the game's")
                .isEqualTo("false");
    }

    /** Field case D2. */
    @Test
    void aPadIsTakenWhenItIsUsedAndStaysWithItsPlayer() {
        Tab tab = open(site.tab(SHOWROOM.url(), device -> device).with(PADS), "&players=2");
        tab.eval("plug(0, '', -1, -1), plug(1, 'standard', 0, 0), plug(2, 'standard', 0, 0), frames3()");
        expect(tab, "pad0", "0");

        tab.eval("pads[2].axes[0] = 1");
        expect(tab, "pad0", "1");
        tab.eval("pads[1].axes[0] = -1");
        expect(tab, "pad1", "-1");
        tab.eval("pads[2] = null, frames3()");
        expect(tab, "pad0", "0");
        expect(tab, "pad1", "-1");
    }

    /** Field case D3. */
    @Test
    void aPinchOnACardZoomsNothingAndNoBoxIsSmallEnoughToMakeAPhoneZoom() {
        Tab tab = phone("&private");
        tab.page.tap("#invite");
        BoundingBox card = tab.page.locator("#invite-words").boundingBox();
        Fingers fingers = new Fingers(tab).put(0, card.x + 120, card.y + 10).put(1, card.x + 150, card.y + 10);
        for (int spread = 20; spread <= 100; spread += 20) {
            fingers.put(0, card.x + 120 - spread, card.y + 10).put(1, card.x + 150 + spread, card.y + 10);
        }
        fingers.lift(0).lift(1);

        assertThat(tab.eval("visualViewport.scale").asDouble()).isEqualTo(1);
        assertThat(
                        tab.eval(
                                "[...document.querySelectorAll('input:not([type]), select')].map(box => parseFloat(getComputedStyle(box).fontSize))"))
                .hasSizeGreaterThan(4)
                .allMatch(size -> size.asDouble() >= 16);
    }

    /** Field case D4. The clock is held still while a finger taps, so that a slow machine does not make a rest of it. */
    @Test
    void eachTouchHasOneOwner() {
        Tab tab = phone("&private");
        tab.page.tap("#invite");
        tapQuickly(tab, 60, 650);
        assertThat(tab.page.isVisible("#invite-card")).isFalse();
        tab.waitForTicks(10);
        expect(tab, "taps", "0");

        tapQuickly(tab, 60, 300);
        expect(tab, "taps", "1");

        Fingers fingers = new Fingers(tab).put(0, 60, 300).put(0, 130, 300);
        expect(tab, "stick", "1");
        fingers.put(1, 300, 300).lift(1);
        expect(tab, "taps", "2");
        BoundingBox earn = tab.page.locator("text=Earn").boundingBox();
        fingers.put(2, earn.x + 20, earn.y + 20).lift(2);
        expect(tab, "me", "1 CAP ");
        expect(tab, "stick", "1");
        fingers.lift(0);
        expect(tab, "stick", "0");
        tab.waitForTicks(10);
        expect(tab, "taps", "2");
    }

    @Test
    void touchControlsComeAndGoAndAHiddenStickTakesNoFinger() {
        Tab tab = phone("&offline");
        tab.page.waitForSelector(".touch-button");
        tab.page.tap("text=Earn");
        tab.waitUntil("!document.querySelector('.touch-button').checkVisibility()");
        assertThat(tab.page.isVisible(".touch-base")).isTrue();
        tab.page.tap("text=Earn");
        tab.waitUntil("!document.querySelector('.touch-base').checkVisibility()");

        new Fingers(tab).put(0, 60, 300).put(0, 130, 300);
        expect(tab, "taps", "1");
        expect(tab, "stick", "0");
    }

    @Test
    void theEnterThatEndsAnInputMethodsWordSendsNothing() {
        Tab tab = open(site.tab(SHOWROOM.url(), device -> device), "&private");
        tab.page.click("#chat");
        tab.page.fill("#chat-box", "日本");
        tab.eval("""
[{isComposing: true}, {keyCode: 229}].map(how => document.activeElement.dispatchEvent(
    new KeyboardEvent('keydown', {key: 'Enter', code: 'Enter', bubbles: true, ...how})))""");
        tab.page.keyboard().insertText("語");
        tab.page.keyboard().press("Enter");

        assertThat(tab.page.innerText("#feed .words")).isEqualTo("日本語");
    }

    @Test
    void theScreenStaysAwakeForJustAsLongAsTheMatchAndCanBeFilled() {
        Tab tab = open(
                site.tab(SHOWROOM.url(), device -> device)
                        .with(
                                "window.locks = 0; navigator.wakeLock.request = async () => (locks++, {release() { locks--; }});"),
                "&private");
        tab.waitUntil("locks === 1");
        tab.page.click("#full-screen");
        tab.waitUntil("document.fullscreenElement");
        tab.page.click("#full-screen");
        tab.waitUntil("!document.fullscreenElement");

        closeRoom(tab);
        tab.waitUntil("locks === 0");
    }

    static void closeRoom(Tab tab) {
        tab.eval(
                "fetch('admin/api/rooms/' + isotick.status().room + '/close', {method: 'POST', body: '{}', headers: {Authorization: 'Bearer "
                        + Jar.TOKEN + "'}}).then(reply => reply.ok)");
    }

    static void expect(Tab tab, String key, String value) {
        Patience.until(
                () -> key + " to be '" + value + "' in " + tab.eval("window.seen"),
                () -> tab.eval("window.seen?." + key).asText().equals(value));
    }

    private static void tapQuickly(Tab tab, int x, int y) {
        tab.eval("performance.now = (now => () => now)(performance.now()), true");
        new Fingers(tab).put(0, x, y).lift(0);
        tab.eval("delete performance.now");
    }

    private Tab phone(String query) {
        return open(
                site.tab(
                        SHOWROOM.url(),
                        device -> device.setViewportSize(390, 720)
                                .setHasTouch(true)
                                .setIsMobile(true)),
                query);
    }

    private static Tab open(Tab tab, String query) {
        return tab.play("?game=patched&name=Ada" + (query.contains("private") ? "" : "&offline") + query);
    }
}
