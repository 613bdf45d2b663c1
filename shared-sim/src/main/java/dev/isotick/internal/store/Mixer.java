package dev.isotick.internal.store;

/** Blends one lane of a field for the view, in the units of its cells. */
public interface Mixer {
    double between(double from, double to, double t);
}
