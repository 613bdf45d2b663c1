/**
 * Arithmetic that gives the same bits on the JVM and in every browser.
 *
 * <p>Rules use floats, with {@link dev.isotick.math.Maths} for what {@code Math} leaves to each machine, or else
 * {@linkplain dev.isotick.math.Fix fixed point}. Every result here is frozen by golden values, because a match is
 * replayed by computing it again.
 */
@NullMarked
package dev.isotick.math;

import org.jspecify.annotations.NullMarked;
