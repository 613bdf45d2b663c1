package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Kind;
import dev.isotick.games.skirmish.Skirmish;
import dev.isotick.page.Graphics;
import dev.isotick.view.EntityView;
import dev.isotick.view.View;
import dev.isotick.world.World;
import java.util.List;

/** The soldiers and their arrows. Each is a few upright rectangles, which are what a canvas fills fastest. */
final class Troops {
    private static final int FLIGHT_TICKS = 7;
    private static final int LUNGE_TICKS = 4;
    private static final int MOST_ARROWS = 100;

    /** With fewer pixels than this to a pace, weapons would be a blur. */
    private static final double DETAIL_SCALE = 9;

    private final Skirmish game;
    private final Board board;
    private final Selection selection;

    Troops(Skirmish game, Board board, Selection selection) {
        this.game = game;
        this.board = board;
        this.selection = selection;
    }

    private static void figure(Graphics g, Kind kind, int side, double x, double y, boolean detailed) {
        switch (kind) {
            case RIDER -> {
                g.fillRect(x - 0.36, y - 0.1, 0.72, 0.42, Palette.dark(side));
                if (detailed) {
                    g.fillRect(x - 0.13, y - 0.42, 0.26, 0.46, Palette.of(side));
                }
            }
            case PIKE -> {
                g.fillRect(x - 0.26, y - 0.24, 0.5, 0.56, Palette.of(side));
                if (detailed) {
                    g.fillRect(x + 0.18, y - 0.58, 0.1, 0.9, Palette.dark(side));
                }
            }
            case BOW -> {
                g.fillRect(x - 0.22, y - 0.14, 0.44, 0.46, Palette.light(side));
                if (detailed) {
                    g.fillRect(x - 0.12, y - 0.32, 0.24, 0.22, Palette.dark(side));
                }
            }
        }
    }

    void draw(Graphics g, View view) {
        for (int id : selection.ids()) {
            EntityView unit = view.entity(id);
            if (unit != null) {
                g.fillRect(across(unit) - 0.5, down(unit) - 0.5, 1, 1, Palette.GOLD);
            }
        }
        boolean detailed = g.camera().scale() >= DETAIL_SCALE;
        boolean fighting = view.globals().get(game.phase) == Skirmish.Phase.FIGHT;
        int tick = (int) view.tick();
        int arrows = 0;
        List<EntityView> units = view.entities(game.unit);
        for (int i = 0; i < units.size(); i++) {
            EntityView unit = units.get(i);
            double x = across(unit);
            double y = down(unit);
            Kind kind = unit.get(game.kind);
            int foeId = unit.get(game.foe);
            EntityView foe = fighting && foeId != World.NONE ? view.entity(foeId) : null;
            if (foe != null) {
                // Blows are not events: when each lands follows from the tick, so the view can lead up to it.
                double ticksLeft = Skirmish.STRIKE_TICKS - Skirmish.sinceStrike(tick, unit.id()) - view.tick() + tick;
                if (kind != Kind.BOW && ticksLeft < LUNGE_TICKS) {
                    double lunge = 0.4 * Math.sin(Math.PI * ticksLeft / LUNGE_TICKS);
                    x += lunge * (across(foe) - x);
                    y += lunge * (down(foe) - y);
                } else if (kind == Kind.BOW && ticksLeft < FLIGHT_TICKS && arrows++ < MOST_ARROWS) {
                    arrow(g, x, y, across(foe) - x, down(foe) - y, 1 - ticksLeft / FLIGHT_TICKS);
                }
            }
            figure(g, kind, unit.get(game.side), x, y, detailed);
        }
    }

    private static void arrow(Graphics g, double x, double y, double dx, double dy, double flown) {
        double tail = Math.max(0, flown - 0.13);
        g.line(
                x + dx * tail,
                y + dy * tail - 4 * tail * (1 - tail),
                x + dx * flown,
                y + dy * flown - 4 * flown * (1 - flown),
                0.09,
                Palette.INK);
    }

    private double across(EntityView unit) {
        return board.upright() ? unit.y(game.pos) : unit.x(game.pos);
    }

    private double down(EntityView unit) {
        return board.upright() ? -unit.x(game.pos) : unit.y(game.pos);
    }
}
