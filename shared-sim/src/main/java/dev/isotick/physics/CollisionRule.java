package dev.isotick.physics;

import dev.isotick.world.World;

/** What a collision does. It runs after the step, and may change the world as any rule does. */
@FunctionalInterface
public interface CollisionRule {
    /** Runs the rule. */
    void run(World world, Collision collision);
}
