/** Convex shapes in the plane, in doubles. Nothing here knows of a world, and nothing allocates once it is warm. */
@NullMarked
package dev.isotick.internal.geometry;

import org.jspecify.annotations.NullMarked;
