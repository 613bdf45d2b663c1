/** Keeping a client's ticks in step with the host's. Nothing here reads a clock: the time is always an argument. */
@NullMarked
package dev.isotick.internal.client.time;

import org.jspecify.annotations.NullMarked;
