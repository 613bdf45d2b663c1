package dev.isotick.space;

/** The entity that a ray met first in a space of floats, and how far along the ray. */
public record FloatRayHit(int entity, float distance) {}
