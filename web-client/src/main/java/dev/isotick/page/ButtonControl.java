package dev.isotick.page;

/** Something that a player can hold down. {@link Controls} has the usual ones. */
@FunctionalInterface
public interface ButtonControl {
    /** Returns whether it is down now. */
    boolean down(Devices devices);
}
