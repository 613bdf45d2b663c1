package dev.isotick.world;

/** A rule about the world as a whole. */
@FunctionalInterface
public interface WorldRule {
    /** Applies the rule. */
    void run(World world);
}
