package dev.isotick.world;

/** A rule about one entity. */
@FunctionalInterface
public interface EntityRule {
    /** Applies the rule. */
    void run(World world, int entity);
}
