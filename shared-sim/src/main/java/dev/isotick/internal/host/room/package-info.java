/** The host's side of a room, in any mode: its guests and their connections, and what is recorded. */
@NullMarked
package dev.isotick.internal.host.room;

import org.jspecify.annotations.NullMarked;
