package dev.isotick.page;

import dev.isotick.internal.devices.Sensors;
import java.util.ArrayList;
import java.util.List;

/** The keyboard, mouse, gamepad and touch screen as they are now. All read as idle while the window lacks focus. */
public final class Devices {
    final Sensors sensors;

    private final Camera camera;
    /** The keys that have been asked about in this round of turns. Those before {@link #othersKeys} are a later player's. */
    private final List<String> asked = new ArrayList<>();

    private int othersKeys;

    Devices(Sensors sensors, Camera camera) {
        this.sensors = sensors;
        this.camera = camera;
    }

    /** Returns whether a key is down. Once a game has asked about a key, the browser no longer acts on it. */
    public boolean key(String code) {
        int index = asked.indexOf(code);
        if (index < 0) {
            asked.add(code);
        }
        return sensors.keyboard.isDown(code) && (index < 0 || index >= othersKeys);
    }

    /** Returns whether a mouse button is down: 0 is the main one, 1 the other, 2 the middle. */
    public boolean mouseButton(int index) {
        return (sensors.pointers.mouseButtons() >> index & 1) != 0;
    }

    /** Returns whether the main mouse button is down, or a finger is on the canvas. Of several, the first counts. */
    public boolean pointerDown() {
        return mouseButton(0) || sensors.pointers.fingerDown();
    }

    /** Returns the x, in world units, of the mouse or of the last touch. */
    public double pointerX() {
        return camera.worldX(sensors.pointers.x());
    }

    /** Returns the y, in world units, of the mouse or of the last touch. */
    public double pointerY() {
        return camera.worldY(sensors.pointers.y());
    }

    /** Returns whether a mouse button is down, or the mouse has moved in the last few seconds. */
    public boolean usingMouse() {
        return sensors.pointers.usingMouse();
    }

    /** Returns whether the player is using a touch screen. */
    public boolean usingTouch() {
        return sensors.touch.inUse();
    }

    /** Returns an axis of this player's gamepad, from -1 to 1, in steps coarse enough that a resting thumb is still. */
    public double gamepadAxis(int index) {
        return sensors.gamepads.axis(index);
    }

    /** Returns whether a button of this player's gamepad is down. */
    public boolean gamepadButton(int index) {
        return sensors.gamepads.button(index);
    }

    void beginTurns(int players) {
        sensors.gamepads.poll(players);
        asked.clear();
    }

    /** Has it answer for one of the players at this keyboard. The last one goes first. */
    void turnTo(int player) {
        othersKeys = asked.size();
        sensors.turnTo(player);
    }
}
