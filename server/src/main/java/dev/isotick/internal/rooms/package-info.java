/** Running many rooms on a few threads. A room's {@code Host} is only ever touched by its own tick thread. */
@NullMarked
package dev.isotick.internal.rooms;

import org.jspecify.annotations.NullMarked;
