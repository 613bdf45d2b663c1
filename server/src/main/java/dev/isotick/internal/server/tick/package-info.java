/** The few threads that run every room, on a shared grid of time. */
@NullMarked
package dev.isotick.internal.server.tick;

import org.jspecify.annotations.NullMarked;
