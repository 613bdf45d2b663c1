package dev.isotick.games.arena.view;

import dev.isotick.games.arena.Arena;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.page.Camera;
import dev.isotick.page.Graphics;
import dev.isotick.view.EntityView;
import dev.isotick.view.View;

/** The stars, the ring, its rocks and its pickups. */
final class Scenery {
    private static final int STARS = 110;
    private static final int OUTLINES = 16;
    private static final String[] STONE = {"#39425f", "#434b68", "#3f3f5e", "#35465e"};
    private static final String[] LIT_STONE = {"#56628a", "#616c94", "#5e5f8a", "#50688a"};
    private static final double[] GEM = {0, -0.8, 0.8, 0, 0, 0.8, -0.8, 0};

    private final Arena arena;
    private final double[] stars = new double[3 * STARS];
    private final double[][] outlines = new double[OUTLINES][];

    Scenery(Arena arena) {
        this.arena = arena;
        for (int i = 0; i < stars.length; i++) {
            stars[i] = Math.random();
        }
        Dice dice = Dice.seeded(7);
        for (int i = 0; i < OUTLINES; i++) {
            int corners = dice.between(7, 10);
            outlines[i] = new double[2 * corners];
            for (int c = 0; c < corners; c++) {
                double angle = (c + dice.between(-25, 25) / 100.0) * 2 * Math.PI / corners;
                double reach = dice.between(90, 110) / 100.0;
                outlines[i][2 * c] = reach * Math.cos(angle);
                outlines[i][2 * c + 1] = reach * Math.sin(angle);
            }
        }
    }

    void floor(Graphics g, View view) {
        g.fillCircle(0, 0, Arena.RADIUS, "#0d1226");
        stars(g);
        for (int ring = 5; ring < Arena.RADIUS; ring += 10) {
            g.strokeCircle(0, 0, ring, 0.05, "#1a2347");
        }
        for (int i = 0; i < Arena.PADS; i++) {
            double x = Fix.toDouble(Arena.pad(i).x());
            double y = Fix.toDouble(Arena.pad(i).y());
            g.line(x / 5, y / 5, 0.88 * x, 0.88 * y, 0.05, "#1a2347");
            if (g.camera().sees(x, y, Arena.PAD_RADIUS)) {
                g.fillCircle(x, y, Arena.PAD_RADIUS - 0.3, "#121a38");
                for (int dash = 0; dash < 6; dash++) {
                    double from = dash * Math.PI / 3 + g.seconds() / 4;
                    g.arc(x, y, Arena.PAD_RADIUS - 0.3, from, from + 0.7, 0.1, "#2d4086");
                }
            }
        }
        g.alpha(0.12 + 0.04 * Math.sin(3 * g.seconds()));
        g.strokeCircle(0, 0, Arena.RADIUS + 0.3, 1.6, "#ff4f9a");
        g.alpha(0.35);
        g.strokeCircle(0, 0, Arena.RADIUS + 0.15, 0.55, "#ff4f9a");
        g.alpha(1);
        g.strokeCircle(0, 0, Arena.RADIUS + 0.1, 0.14, "#ffc2dd");
    }

    void rocks(Graphics g, View view) {
        for (EntityView rock : view.entities(arena.rock)) {
            double x = rock.x(arena.pos);
            double y = rock.y(arena.pos);
            double radius = rock.get(arena.radius);
            if (!g.camera().sees(x, y, 3 * radius)) {
                continue;
            }
            double heat = Math.min(1, (rock.get(arena.hotUntil) - rock.tick()) / (Arena.HOT_TICKS / 2.0));
            if (heat > 0) {
                g.alpha(0.8 * heat);
                g.glow(x, y, 2.6 * radius + 0.4, rock.ownerColor());
                g.alpha(1);
            }
            // Turning with the distance travelled makes a rock seem to roll, with no state to spend on it.
            double angle = rock.id() % 7 + (x - y) / radius * (rock.id() % 2 == 0 ? 0.3 : -0.3);
            double[] outline = outlines[rock.id() % OUTLINES];
            g.push(x, y, angle, radius);
            g.fillPolygon(outline, STONE[rock.id() / 3 % STONE.length]);
            if (heat > 0) {
                g.alpha(heat);
                g.strokePolygon(outline, 0.12 / radius, rock.ownerColor());
            }
            g.pop();
            g.push(x - 0.14 * radius, y - 0.16 * radius, angle, 0.72 * radius);
            g.fillPolygon(outline, LIT_STONE[rock.id() / 3 % STONE.length]);
            if (radius > 0.65) {
                g.fillCircle(0.35, 0.15, 0.24, STONE[rock.id() / 3 % STONE.length]);
                g.fillCircle(-0.3, -0.3, 0.13, STONE[rock.id() / 3 % STONE.length]);
            }
            g.pop();
        }
    }

    void pickup(Graphics g, EntityView pickup) {
        boolean repair = pickup.get(arena.boost) == Arena.Boost.REPAIR;
        String color = color(pickup.get(arena.boost));
        g.push(pickup.x(arena.pos), pickup.y(arena.pos), 0, 1 + 0.08 * Math.sin(5 * g.seconds()));
        g.glow(0, 0, 2.2, color);
        g.fillPolygon(GEM, "#0d1226");
        g.strokePolygon(GEM, 0.1, color);
        if (repair) {
            g.line(-0.28, 0, 0.28, 0, 0.16, color);
            g.line(0, -0.28, 0, 0.28, 0.16, color);
        } else {
            for (int i = -1; i <= 1; i++) {
                g.line(0.08 * i, 0.28, 0.27 * i, -0.28 + 0.1 * i * i, 0.1, color);
            }
        }
        g.pop();
    }

    static String color(Arena.Boost boost) {
        return boost == Arena.Boost.REPAIR ? "#5cf29a" : "#ffd23f";
    }

    /** Stars tile the screen, and the dimmer ones slide by more slowly. */
    private void stars(Graphics g) {
        Camera camera = g.camera();
        double width = g.width() / camera.scale();
        double height = g.height() / camera.scale();
        for (int i = 0; i < stars.length; i += 3) {
            double nearness = stars[i + 2];
            double across = stars[i] - camera.x() * (0.1 + 0.3 * nearness) / width;
            double down = stars[i + 1] - camera.y() * (0.1 + 0.3 * nearness) / height;
            double size = 0.04 + 0.05 * nearness;
            g.alpha(0.2 + 0.5 * nearness);
            g.fillRect(
                    camera.worldX(0) + (across - Math.floor(across)) * width,
                    camera.worldY(0) + (down - Math.floor(down)) * height,
                    size,
                    size,
                    "#b9c8ff");
        }
        g.alpha(1);
    }
}
