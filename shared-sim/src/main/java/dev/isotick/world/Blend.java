package dev.isotick.world;

/** An author's own way to show a field between two of its values. It is for the view, and never changes the match. */
@FunctionalInterface
public interface Blend {
    /**
     * Returns what to show. It is called for each coordinate, in whole units, or for an angle in radians (in turns, if it is fixed point).
     *
     * @param t 0 at {@code from} and 1 at {@code to}; a little more while news is overdue
     */
    double between(double from, double to, double t);
}
