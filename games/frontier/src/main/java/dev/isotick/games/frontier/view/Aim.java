package dev.isotick.games.frontier.view;

import dev.isotick.game.Pad;
import dev.isotick.games.frontier.Frontier;
import dev.isotick.games.frontier.Land;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.page.ButtonControl;
import dev.isotick.page.Controller;
import dev.isotick.page.Controls;
import dev.isotick.page.Devices;
import dev.isotick.view.EntityView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Aims with the mouse or a gamepad's right stick. Keys and a single thumb cannot aim, so they get the best target that
 * is drawn, which the host's hindsight then honours.
 */
final class Aim implements Controller {
    private static final double STEP = 2 * Math.PI / 240;

    /** The controls that fire. */
    static final ButtonControl[] TRIGGERS = {
        Controls.key("Space"),
        Controls.MOUSE_LEFT,
        Controls.gamepadButton(0),
        Controls.gamepadButton(7),
        Controls.touchButton("Fire")
    };

    private final Frontier game;
    private final Eye eye;

    Aim(Frontier game, Eye eye) {
        this.game = game;
        this.eye = eye;
    }

    @Override
    public void update(Devices devices, View view, Pad pad) {
        double x = Controls.GAMEPAD_RIGHT.x(devices);
        double y = Controls.GAMEPAD_RIGHT.y(devices);
        EntityView me = view.mine(game.ranger);
        if (me == null || x != 0 || y != 0) {
            pad.set(game.aim, x, y);
        } else if (devices.usingMouse()) {
            toward(pad, me, devices.pointerX(), devices.pointerY());
        } else {
            EntityView target = isFiring(devices) ? target(view, me) : null;
            if (target == null) {
                pad.set(game.aim, 0, 0);
            } else {
                toward(pad, me, target.x(game.pos), target.y(game.pos));
            }
        }
    }

    private static boolean isFiring(Devices devices) {
        for (ButtonControl trigger : TRIGGERS) {
            if (trigger.down(devices)) {
                return true;
            }
        }
        return false;
    }

    private void toward(Pad pad, EntityView me, double x, double y) {
        double angle = Math.atan2(y - me.y(game.pos), x - me.x(game.pos));
        angle = Math.floor(angle / STEP + 0.5) * STEP;
        pad.set(game.aim, Math.cos(angle), Math.sin(angle));
    }

    /** Takes the nearest with a clear shot, but a beast on the hunt before all else. */
    private @Nullable EntityView target(View view, EntityView me) {
        List<EntityView> bodies = new ArrayList<>(view.entities(game.beast));
        if (!Land.inCamp(eye.place(me))) {
            bodies.addAll(view.entities(game.ranger));
        }
        EntityView best = null;
        double bestCost = Double.MAX_VALUE;
        for (EntityView body : bodies) {
            Vec2 offset = eye.place(body).minus(eye.place(me));
            double distance = Fix.toDouble(offset.length());
            double cost = distance + (body.is(game.beast) && body.get(game.hunting) ? 0 : Frontier.RIFLE_RANGE);
            if (!body.mine()
                    && cost < bestCost
                    && Land.clearShot(eye.place(me), offset.angle(), Fix.of(Frontier.RIFLE_RANGE)) > offset.length()
                    && !Land.inCamp(eye.place(body))) {
                best = body;
                bestCost = cost;
            }
        }
        return best;
    }
}
