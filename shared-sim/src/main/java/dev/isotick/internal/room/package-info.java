/** The host's side of a room, in any mode: who sits where, and what each of them has sent. */
@NullMarked
package dev.isotick.internal.room;

import org.jspecify.annotations.NullMarked;
