/** Clocks and rates that both sides use. Nothing here reads a clock: the time is always an argument. */
@NullMarked
package dev.isotick.internal.time;

import org.jspecify.annotations.NullMarked;
