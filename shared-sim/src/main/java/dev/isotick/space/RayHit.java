package dev.isotick.space;

/** The entity that a ray met first, and how far along the ray, in fixed point. */
public record RayHit(int entity, int distance) {}
