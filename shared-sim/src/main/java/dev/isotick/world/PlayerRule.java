package dev.isotick.world;

/** A rule about one player. */
@FunctionalInterface
public interface PlayerRule {
    /** Applies the rule. */
    void run(World world, Player player);
}
