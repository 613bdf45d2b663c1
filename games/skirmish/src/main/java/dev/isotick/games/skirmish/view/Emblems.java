package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Kind;
import dev.isotick.page.Graphics;
import org.jspecify.annotations.Nullable;

/** A sign for each kind of soldier, about 24 units across and centred on the origin. */
final class Emblems {
    private static final double[] HORSE = {
        -6, 11, 9, 11, 9, 1, 6, -6, 1, -9, -1, -12, -3, -8, -10, 0, -8, 3, -5, 2, -1, 0, -5, 6
    };
    private static final double[] SHIELD = {-10, -5, 3, -5, 3, 4, 0, 9, -3.5, 11, -7, 9, -10, 4};
    private static final double[] PIKE_HEAD = {7.5, -13, 10.5, -5, 4.5, -5};
    private static final double[] ARROW_HEAD = {13, 0, 7, -3, 7, 3};
    private static final double[] BANNER = {-6, -11, 11, -11, 7, -5, 11, 1, -6, 1};

    private Emblems() {}

    /** Draws a kind's sign in the colour that its soldiers have on the map, or with null, the whole army's. */
    static void draw(Graphics g, @Nullable Kind kind, int side) {
        if (kind == null) {
            g.fillPolygon(BANNER, Palette.of(side));
            g.line(-7, -11, -7, 11, 2, Palette.INK);
            return;
        }
        switch (kind) {
            case RIDER -> g.fillPolygon(HORSE, Palette.dark(side));
            case PIKE -> {
                g.fillPolygon(SHIELD, Palette.of(side));
                g.line(7.5, -6, 7.5, 11, 1.6, Palette.INK);
                g.fillPolygon(PIKE_HEAD, Palette.INK);
            }
            case BOW -> {
                g.line(-4, -10.5, -4, 10.5, 1, Palette.INK);
                g.arc(-8, 0, 11.5, -1.2, 1.2, 3.4, Palette.light(side));
                g.line(-9, 0, 8, 0, 1.4, Palette.INK);
                g.fillPolygon(ARROW_HEAD, Palette.INK);
            }
        }
    }
}
