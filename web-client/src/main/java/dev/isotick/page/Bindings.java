package dev.isotick.page;

import dev.isotick.game.Action;
import dev.isotick.game.Button;
import dev.isotick.game.Pad;
import dev.isotick.game.Stick;
import dev.isotick.session.Session;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;

/** Turns the state of the devices into the state of a pad. */
final class Bindings {
    /** What works one player's pad. */
    private record Layout(List<Controller> bound, List<Controller> custom) {}

    private final List<Layout> players = new ArrayList<>();
    private List<Controller> bound = new ArrayList<>();
    private List<Controller> custom = new ArrayList<>();

    Bindings() {
        players.add(new Layout(bound, custom));
    }

    /** Starts on the next player's, and returns how many players there are now. */
    int nextPlayer() {
        bound = new ArrayList<>();
        custom = new ArrayList<>();
        players.add(new Layout(bound, custom));
        return players.size();
    }

    void add(Stick stick, StickControl[] controls) {
        bound.add((devices, view, pad) -> {
            double x = 0;
            double y = 0;
            for (StickControl control : controls) {
                double otherX = control.x(devices);
                double otherY = control.y(devices);
                if (otherX * otherX + otherY * otherY > x * x + y * y) {
                    x = otherX;
                    y = otherY;
                }
            }
            pad.set(stick, x, y);
        });
    }

    void add(Button button, ButtonControl[] controls) {
        bound.add((devices, view, pad) -> pad.set(button, anyIsDown(controls, devices)));
    }

    void add(Action action, ButtonControl[] controls) {
        bound.add(new Controller() {
            private boolean wasDown;

            @Override
            public void update(Devices devices, View view, Pad pad) {
                boolean down = anyIsDown(controls, devices);
                if (down && !wasDown) {
                    pad.act(action.create());
                }
                wasDown = down;
            }
        });
    }

    /** Asks each, since being asked is what puts a touch button on the screen. */
    private static boolean anyIsDown(ButtonControl[] controls, Devices devices) {
        boolean down = false;
        for (ButtonControl control : controls) {
            down |= control.down(devices);
        }
        return down;
    }

    void add(Controller controller) {
        custom.add(controller);
    }

    /** Uses the view as it was last drawn, which is what the player was reacting to. */
    void apply(Devices devices, Session session) {
        devices.beginTurns();
        for (int player = Math.min(players.size(), session.seats().size()) - 1; player >= 0; player--) {
            devices.turnTo(player);
            for (Controller controller : players.get(player).bound) {
                controller.update(devices, session.stage(), session.pad(player));
            }
            for (Controller controller : players.get(player).custom) {
                controller.update(devices, session.stage(), session.pad(player));
            }
        }
    }
}
