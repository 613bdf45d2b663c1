/** The WebSocket protocol, for games and relays alike. I/O threads only move bytes: all parsing is on the room's thread. */
@NullMarked
package dev.isotick.internal.server.net.websocket;

import org.jspecify.annotations.NullMarked;
