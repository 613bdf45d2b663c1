/** WebSockets as transports. I/O threads only move bytes here: all parsing is on the room's thread. */
@NullMarked
package dev.isotick.internal.socket;

import org.jspecify.annotations.NullMarked;
