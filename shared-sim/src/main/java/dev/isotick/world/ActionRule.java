package dev.isotick.world;

/** What an action does. */
@FunctionalInterface
public interface ActionRule {
    /** Applies an action. The sender is {@link World#nobody} if it came from the host. */
    void run(World world, Player sender, Data data);
}
