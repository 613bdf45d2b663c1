package dev.isotick.page;

import dev.isotick.internal.browser.Browser;
import dev.isotick.physics.Physics;
import dev.isotick.physics.PhysicsPainter;
import dev.isotick.physics.Shape;
import dev.isotick.session.Session;
import dev.isotick.view.EntityView;
import dev.isotick.view.View;
import org.jspecify.annotations.Nullable;

/** Draws a game's bodies: filled, where the view has them; or for debugging, as outlines with their contacts and joints. */
final class PhysicsLayer {
    /** By state. */
    private static final String[] COLORS = {"#7c88a6", "#6f8dff", "#ffd23f", "#a3935a"};

    private static final String SENSOR = "#5cf29a";
    private static final String CONTACT = "#ff5c7a";
    private static final String JOINT = "#38d9ff";

    private final Physics physics;
    private final boolean debug;
    private boolean shown;
    private @Nullable Session session;

    PhysicsLayer(Physics physics, boolean debug) {
        this.physics = physics;
        this.debug = debug;
        shown = !debug;
        if (debug) {
            Browser.onKey("F2", () -> shown = !shown);
        }
    }

    void follow(Session newSession) {
        session = newSession;
    }

    void draw(Graphics g, View view) {
        if (shown && session != null) {
            physics.paint(session.world(), new Painter(g, view));
        }
    }

    private final class Painter implements PhysicsPainter {
        private final Graphics g;
        private final View view;
        private final double pixel;

        Painter(Graphics g, View view) {
            this.g = g;
            this.view = view;
            pixel = 1 / g.camera().scale();
        }

        @Override
        public void body(int entity, Shape shape, double x, double y, double radians, double scale, State state) {
            EntityView seen = debug ? null : view.entity(entity);
            String color = COLORS[state.ordinal()];
            if (seen == null) {
                g.push(x, y, radians, scale);
            } else {
                g.push(seen.x(physics.position), seen.y(physics.position), seen.radians(physics.heading), scale);
                color = seen.ownerSeat() >= 0
                        ? seen.ownerColor()
                        : state == State.ASLEEP ? COLORS[State.AWAKE.ordinal()] : color;
            }
            if (!debug) {
                g.fillShape(shape, color);
            }
            outline(shape, color, pixel / scale);
            g.pop();
        }

        @Override
        public void contact(double x, double y, double normalX, double normalY) {
            if (debug) {
                g.fillCircle(x, y, 2.5 * pixel, CONTACT);
                g.line(x, y, x + 10 * pixel * normalX, y + 10 * pixel * normalY, 1.5 * pixel, CONTACT);
            }
        }

        @Override
        public void joint(double[] points) {
            for (int i = 0; debug && i < 6; i += 2) {
                g.line(points[i], points[i + 1], points[i + 2], points[i + 3], 1.5 * pixel, JOINT);
            }
            for (int i = 2; debug && i < 6; i += 2) {
                g.strokeCircle(points[i], points[i + 1], 3.5 * pixel, 1.5 * pixel, JOINT);
            }
        }

        private void outline(Shape shape, String color, double localPixel) {
            shape.forEachPart((corners, radius, sensor) -> {
                if (debug || sensor) {
                    g.strokePart(corners, radius, 1.5 * localPixel, sensor ? SENSOR : color);
                }
                // A spoke shows how a circle turns.
                if (corners.length == 2 && !sensor) {
                    g.line(
                            corners[0],
                            corners[1],
                            corners[0] + radius,
                            corners[1],
                            1.5 * localPixel,
                            debug ? color : "#0008");
                }
            });
        }
    }
}
