/**
 * Rigid bodies in the plane. Start from {@link dev.isotick.physics.Physics}; {@code PhysicsWorld} has the step.
 *
 * <p>All that the next step depends on is in the world's rows. The rest is scratch or a cache, whose order is that of
 * slots and parts. State is floats, and the arithmetic is in doubles, which a browser need not round at each step.
 */
@NullMarked
package dev.isotick.physics;

import org.jspecify.annotations.NullMarked;
