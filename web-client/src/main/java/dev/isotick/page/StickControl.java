package dev.isotick.page;

/** Something that a player can push in a direction. {@link Controls} has the usual ones. */
public interface StickControl {
    /** Returns how far right it is, from -1 to 1. */
    double x(Devices devices);

    /** Returns how far down it is, from -1 to 1. */
    double y(Devices devices);
}
