package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Skirmish;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.page.Area;
import dev.isotick.page.Camera;
import dev.isotick.page.Graphics;
import dev.isotick.view.View;
import org.jspecify.annotations.Nullable;

/**
 * Fits the whole field on the screen, beside the scores and the buttons. On an upright screen the field is turned by a
 * quarter, so there are two kinds of coordinates: the rules' x and y, and the page's across and down.
 */
final class Board {
    private static final double MARGIN = 10;

    private boolean upright;
    private Area scoreRow = new Area(0, 0, 0, 0);
    private double screenWidth = 1;
    private double screenHeight = 1;
    private @Nullable Camera camera;

    void frame(Camera pageCamera, View view) {
        camera = pageCamera;
        screenWidth = pageCamera.screenWidth();
        screenHeight = pageCamera.screenHeight();
        upright = screenHeight > screenWidth;
        double rowWidth = upright ? screenWidth - 2 * MARGIN : Math.min(1000, screenWidth - 360);
        scoreRow = pageCamera.freeSpot(screenWidth - MARGIN - rowWidth, MARGIN, rowWidth, 40);
        double top = scoreRow.bottom() + MARGIN;
        double bottom = upright ? 98 : MARGIN;
        double right = upright ? MARGIN : 84;
        double scale = Math.max(
                0.1,
                Math.min(
                        (screenWidth - MARGIN - right) / (2 * halfAcross()),
                        (screenHeight - top - bottom) / (2 * halfDown())));
        pageCamera.fit(screenWidth / scale, screenHeight / scale);
        pageCamera.lookAt((right - MARGIN) / 2 / scale, (bottom - top) / 2 / scale);
    }

    Area scoreRow() {
        return scoreRow;
    }

    boolean upright() {
        return upright;
    }

    double screenWidth() {
        return screenWidth;
    }

    double screenHeight() {
        return screenHeight;
    }

    double halfAcross() {
        return upright ? Skirmish.HALF_HEIGHT : Skirmish.HALF_WIDTH;
    }

    double halfDown() {
        return upright ? Skirmish.HALF_WIDTH : Skirmish.HALF_HEIGHT;
    }

    double across(double x, double y) {
        return upright ? y : x;
    }

    double down(double x, double y) {
        return upright ? -x : y;
    }

    double screenX(double across) {
        return camera == null ? 0 : camera.screenX(across);
    }

    double screenY(double down) {
        return camera == null ? 0 : camera.screenY(down);
    }

    boolean contains(double across, double down) {
        return Math.abs(across) <= halfAcross() + 1 && Math.abs(down) <= halfDown() + 1;
    }

    /** Returns a place on the page as the rules know it. */
    Vec2 place(double across, double down) {
        return new Vec2((int) (Fix.ONE * (upright ? -down : across)), (int) (Fix.ONE * (upright ? across : down)));
    }

    /** Has drawing use the rules' coordinates, until the next {@code pop}. */
    void pushField(Graphics g) {
        g.push(0, 0, upright ? -Math.PI / 2 : 0, 1);
    }
}
