/** From ticks to frames: blending, easing and hearing each event once. Nothing here writes to a world. */
@NullMarked
package dev.isotick.internal.present;

import org.jspecify.annotations.NullMarked;
