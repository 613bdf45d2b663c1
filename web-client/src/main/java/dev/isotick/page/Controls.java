package dev.isotick.page;

/** The usual controls. Keys are named by position, as in {@code KeyboardEvent.code}, so they suit any layout. */
public final class Controls {
    /** The arrow keys. */
    public static final StickControl ARROWS = keys("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight");

    /** The keys where W, A, S and D are on a QWERTY keyboard. */
    public static final StickControl WASD = keys("KeyW", "KeyA", "KeyS", "KeyD");

    /** A gamepad's left stick. */
    public static final StickControl GAMEPAD = gamepadStick(0);

    /** A gamepad's right stick. */
    public static final StickControl GAMEPAD_RIGHT = gamepadStick(2);

    /** On a touch screen, a stick that appears under a thumb on the left half. */
    public static final StickControl TOUCH_STICK = new StickControl() {
        @Override
        public double x(Devices devices) {
            return devices.sensors.touch.stick().x();
        }

        @Override
        public double y(Devices devices) {
            return devices.sensors.touch.stick().y();
        }
    };

    /** The main mouse button. */
    public static final ButtonControl MOUSE_LEFT = devices -> devices.mouseButton(0);

    /** The other mouse button. */
    public static final ButtonControl MOUSE_RIGHT = devices -> devices.mouseButton(1);

    /** A finger on the game that is not working the stick. A tap on the stick's side counts too. */
    public static final ButtonControl TAP = devices -> devices.sensors.pointers.fingerDown();

    private Controls() {}

    /** Returns a key, such as {@code Space} or {@code KeyE}. */
    public static ButtonControl key(String code) {
        return devices -> devices.key(code);
    }

    /** Returns four keys as a stick. */
    public static StickControl keys(String up, String left, String down, String right) {
        return new StickControl() {
            @Override
            public double x(Devices devices) {
                return (devices.key(right) ? 1 : 0) - (devices.key(left) ? 1 : 0);
            }

            @Override
            public double y(Devices devices) {
                return (devices.key(down) ? 1 : 0) - (devices.key(up) ? 1 : 0);
            }
        };
    }

    /** Returns a gamepad's button, by its number in the standard layout: 0 is the bottom one, 7 the right trigger. */
    public static ButtonControl gamepadButton(int index) {
        return devices -> devices.gamepadButton(index);
    }

    /** Returns a button that is shown at the bottom right of a touch screen. */
    public static ButtonControl touchButton(String label) {
        return devices -> devices.sensors.touch.button(label);
    }

    private static StickControl gamepadStick(int firstAxis) {
        return new StickControl() {
            @Override
            public double x(Devices devices) {
                return devices.gamepadAxis(firstAxis);
            }

            @Override
            public double y(Devices devices) {
                return devices.gamepadAxis(firstAxis + 1);
            }
        };
    }
}
