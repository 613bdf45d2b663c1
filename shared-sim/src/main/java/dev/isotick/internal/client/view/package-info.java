/** From ticks to frames: blending, easing and hearing each event once. Nothing here writes to a world. */
@NullMarked
package dev.isotick.internal.client.view;

import org.jspecify.annotations.NullMarked;
