package dev.isotick.page;

/** A rectangle of the screen, in CSS pixels from its top left. */
public record Area(double left, double top, double right, double bottom) {
    /** Returns its width. */
    public double width() {
        return right - left;
    }

    /** Returns its height. */
    public double height() {
        return bottom - top;
    }

    /** Returns the x of its middle. */
    public double x() {
        return (left + right) / 2;
    }

    /** Returns the y of its middle. */
    public double y() {
        return (top + bottom) / 2;
    }
}
