/**
 * Arithmetic that gives the same bits on the JVM and in every browser.
 *
 * <p>Numbers are Q16.16 in an {@code int}, so they end at ±32,767: measure in tiles or metres, not pixels. Every
 * result here is frozen by golden values, because a match is replayed by computing it again.
 */
@NullMarked
package dev.isotick.math;

import org.jspecify.annotations.NullMarked;
