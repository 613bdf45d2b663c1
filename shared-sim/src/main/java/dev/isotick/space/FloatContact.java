package dev.isotick.space;

import dev.isotick.world.World;

/** Hears of two circles that met in a space of floats, after they have been pushed apart. */
@FunctionalInterface
public interface FloatContact {
    /** Takes the two entities, and the speed at which they were closing; 0 if they were not. */
    void run(World world, int a, int b, float speed);
}
