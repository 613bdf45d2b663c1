/** Rooms that simulate nothing and forward bytes. A message is passed on as it arrives, and waits for no tick. */
@NullMarked
package dev.isotick.internal.server.room.relay;

import org.jspecify.annotations.NullMarked;
