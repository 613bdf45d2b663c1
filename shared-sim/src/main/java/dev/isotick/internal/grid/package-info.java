/** The spatial index behind {@code dev.isotick.space}. */
@NullMarked
package dev.isotick.internal.grid;

import org.jspecify.annotations.NullMarked;
