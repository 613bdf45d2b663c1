package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each player here is alone in a room, on a ship that is still until they move it. */
class ControlsIT {
    @RegisterExtension
    final Site site = new Site();

    /** Field case I1. One tick of thrust the other way undoes one press, and would not undo two. */
    @Test
    void aKeyThatGoesDownAndUpBetweenTwoTicksIsOnePress() {
        JsonNode travel = alone(site.tab().withHandClock()).byHand("""
                hand.key('keydown', 'ArrowRight');
                hand.key('keyup', 'ArrowRight');
                const tapped = hand.travel(3);
                hand.key('keydown', 'ArrowLeft');
                hand.ticks(1);
                hand.key('keyup', 'ArrowLeft');
                hand.ticks(1);
                return {tapped, undone: hand.travel(3)};""");

        assertThat(travel.get("tapped").asDouble()).isPositive();
        assertThat(travel.get("undone").asDouble()).isNotPositive();
    }

    /** Field case I3. */
    @Test
    void losingFocusLetsGoOfAHeldKey() {
        JsonNode travel = alone(site.tab().withHandClock()).byHand("""
                hand.key('keydown', 'KeyD');
                const held = [hand.travel(3), hand.travel(3)];
                dispatchEvent(new Event('blur'));
                hand.ticks(1);
                return {held, blurred: [hand.travel(6), hand.travel(6)]};""");

        assertThat(travel.at("/held/1").asDouble())
                .isGreaterThan(travel.at("/held/0").asDouble());
        assertThat(travel.at("/blurred/1").asDouble())
                .isLessThan(travel.at("/blurred/0").asDouble());
    }

    @Test
    void aThumbOnTheLeftOfATouchScreenMovesTheShip() {
        Tab tab = alone(site.tab(
                phone -> phone.setViewportSize(300, 500).setHasTouch(true).setIsMobile(true)));
        assertThat(tab.page.isVisible(".touch-base")).isTrue();
        double x = tab.status().at("/me/x").asDouble();

        new Fingers(tab).put(0, 120, 300).put(0, 50, 300);

        tab.waitUntil("a move to the left", status -> status.at("/me/x").asDouble(x) < x - 1);
    }

    @Test
    void aGamepadMovesTheShipOnceItLeavesItsDeadZone() {
        Tab tab = alone(
                site.tab()
                        .with(
                                "window.pad = {mapping: 'standard', axes: [0.1, 0.1, 0, 0], buttons: []}; navigator.getGamepads = () => [null, pad];"));
        JsonNode start = tab.status().get("me");
        assertThat(tab.waitForTicks(20).get("me")).isEqualTo(start);

        tab.eval("pad.axes[1] = 1");

        double y = start.get("y").asDouble();
        tab.waitUntil("a move down", status -> status.at("/me/y").asDouble(y) > y + 1);
    }

    /** A bolt is the only entity that both comes and goes while the ship stays put. */
    @Test
    void theMouseFires() {
        Tab tab = alone(site.tab());
        tab.eval("""
                () => {
                  window.seen = {came: 0, went: 0};
                  let last = isotick.status().entities;
                  setInterval(() => {
                    const now = isotick.status().entities;
                    seen.came += now > last;
                    seen.went += now < last;
                    last = now;
                  }, 10);
                  return true;
                }""");
        tab.page.mouse().move(260, 150);

        for (int shot = 1; shot <= 2; shot++) {
            tab.page.mouse().down();
            tab.waitUntil("seen.came >= " + shot + " && seen.went >= " + shot);
            tab.page.mouse().up();
        }
    }

    private Tab alone(Tab tab) {
        tab.play("?room=" + site.room("arena", 0)).waitForTicks(30);
        return tab;
    }
}
