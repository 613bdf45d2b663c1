package dev.isotick.page;

import dev.isotick.game.Button;
import dev.isotick.game.Pad;
import dev.isotick.game.Stick;
import dev.isotick.internal.Internal;
import dev.isotick.internal.devices.Sensors;
import dev.isotick.internal.play.Match;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import dev.isotick.view.View;
import dev.isotick.world.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Turns the state of the devices into the state of each player's pad. It is not for games. */
@Internal
public final class Bindings {
    /** What works one player's pad. */
    private record Layout(List<Controller> bound, List<Controller> custom) {}

    private final List<Layout> players = new ArrayList<>();
    private int player;
    private @Nullable Devices devices;

    public Bindings() {
        declareFor(0);
    }

    /** Has what follows work the pad of a player at this keyboard, counted from 0. */
    public void declareFor(int index) {
        player = index;
        while (players.size() <= index) {
            players.add(new Layout(new ArrayList<>(), new ArrayList<>()));
        }
    }

    public void add(Stick stick, StickControl[] controls) {
        players.get(player).bound.add((devices, view, pad) -> {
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

    public void add(Button button, ButtonControl[] controls) {
        players.get(player).bound.add((devices, view, pad) -> pad.set(button, anyIsDown(controls, devices)));
    }

    /** Has each press send an action. */
    public void add(Supplier<Data> action, ButtonControl[] controls) {
        onPress(player, controls, () -> true, pad -> pad.act(action.get()));
    }

    /** Uses the view as it was last drawn, which is what the player was reacting to. */
    public void apply(Session session) {
        if (devices == null) {
            return;
        }
        int present = Math.min(players.size(), session.seats().size());
        devices.beginTurns(present);
        for (int each = present - 1; each >= 0; each--) {
            devices.turnTo(each);
            for (Controller controller : players.get(each).bound) {
                controller.update(devices, SessionAccess.stage(session), session.pad(each));
            }
            for (Controller controller : players.get(each).custom) {
                controller.update(devices, SessionAccess.stage(session), session.pad(each));
            }
        }
    }

    /** Starts to listen. */
    public Sensors attach(HTMLElement surface, Match match, Camera camera) {
        devices = new Devices(new Sensors(surface, () -> match.withPlayer(this::apply)), camera);
        return devices.sensors;
    }

    int player() {
        return player;
    }

    void add(Controller controller) {
        players.get(player).custom.add(controller);
    }

    /** A control that was down already as this came to be wanted has not been pressed. */
    void onPress(int owner, ButtonControl[] controls, BooleanSupplier wanted, Consumer<Pad> pressed) {
        players.get(owner).bound.add(new Controller() {
            private boolean wasDown;

            @Override
            public void update(Devices devices, View view, Pad pad) {
                boolean down = anyIsDown(controls, devices);
                if (down && !wasDown && wanted.getAsBoolean()) {
                    pressed.accept(pad);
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
}
