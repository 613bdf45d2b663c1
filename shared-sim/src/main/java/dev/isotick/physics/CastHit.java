package dev.isotick.physics;

import dev.isotick.math.Float2;
import dev.isotick.world.World;

/**
 * What a ray or a moving shape met first.
 *
 * @param entity the body, or {@link World#GLOBAL} for the walls
 * @param tag the {@linkplain Shape#tag tag} of its shape
 * @param point where, on its surface
 * @param normal which way that surface faces
 * @param fraction how much of the way was free, from 0 to 1. It is 0 for what overlapped from the start.
 */
public record CastHit(int entity, int tag, Float2 point, Float2 normal, float fraction) {}
