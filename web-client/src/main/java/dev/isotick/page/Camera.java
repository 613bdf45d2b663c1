package dev.isotick.page;

/** Which part of the world is on the screen. */
public final class Camera {
    double screenWidth = 1;
    double screenHeight = 1;

    /** How much of the world the shorter side must show, whatever the game asks; 0 for no such demand. */
    double leastShown;

    private double x;
    private double y;
    private double width;
    private double height;

    Camera(double width, double height) {
        this.width = width;
        this.height = height;
        x = width / 2;
        y = height / 2;
    }

    /** Puts a point of the world in the middle of the screen. */
    public void lookAt(double worldX, double worldY) {
        x = worldX;
        y = worldY;
    }

    /** Zooms so that at least this much of the world is on the screen. */
    public void fit(double worldWidth, double worldHeight) {
        width = worldWidth;
        height = worldHeight;
    }

    /** Zooms so that this many square units are on the screen, whatever its shape. That is fair to phones. */
    public void cover(double area) {
        width = Math.sqrt(area * screenWidth / screenHeight);
        height = area / width;
    }

    /** Returns the x in the middle of the screen. */
    public double x() {
        return x;
    }

    /** Returns the y in the middle of the screen. */
    public double y() {
        return y;
    }

    /** Returns the screen's width in CSS pixels. */
    public double screenWidth() {
        return screenWidth;
    }

    /** Returns the screen's height in CSS pixels. */
    public double screenHeight() {
        return screenHeight;
    }

    /** Returns the largest part of the screen that is free of the phone's notches, the page's own parts and the touch controls. */
    public Area freeArea() {
        return FreeRoom.now().largest();
    }

    /** Returns the free place for a panel that is nearest to where it is wanted, given its top left corner there and its size. */
    public Area freeSpot(double left, double top, double panelWidth, double panelHeight) {
        return FreeRoom.now().nearest(left, top, panelWidth, panelHeight);
    }

    /** Shows a rectangle of the world, given its middle, as large as it fits in a part of the screen. */
    public void frame(double worldX, double worldY, double worldWidth, double worldHeight, Area within) {
        double scale = Math.max(1e-6, Math.min(within.width() / worldWidth, within.height() / worldHeight));
        fit(screenWidth / scale, screenHeight / scale);
        lookAt(worldX - (within.x() - screenWidth / 2) / scale, worldY - (within.y() - screenHeight / 2) / scale);
    }
    /** Returns how many CSS pixels a world unit takes. */
    public double scale() {
        double asked = Math.min(screenWidth / width, screenHeight / height);
        return leastShown == 0 ? asked : Math.min(asked, Math.min(screenWidth, screenHeight) / leastShown);
    }

    /** Returns where on the screen a world x is, in CSS pixels. */
    public double screenX(double worldX) {
        return (worldX - x) * scale() + screenWidth / 2;
    }

    /** Returns where on the screen a world y is, in CSS pixels. */
    public double screenY(double worldY) {
        return (worldY - y) * scale() + screenHeight / 2;
    }

    /** Returns the world x at a place on the screen. */
    public double worldX(double screenX) {
        return (screenX - screenWidth / 2) / scale() + x;
    }

    /** Returns the world y at a place on the screen. */
    public double worldY(double screenY) {
        return (screenY - screenHeight / 2) / scale() + y;
    }

    /** Returns whether any of a circle might be on the screen. */
    public boolean sees(double worldX, double worldY, double radius) {
        double scale = scale();
        return (Math.abs(worldX - x) - radius) * scale < screenWidth / 2
                && (Math.abs(worldY - y) - radius) * scale < screenHeight / 2;
    }
}
