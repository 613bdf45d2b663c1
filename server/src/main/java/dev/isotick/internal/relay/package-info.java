/** Rooms that simulate nothing and forward bytes. They have no tick: a message is passed on as it arrives. */
@NullMarked
package dev.isotick.internal.relay;

import org.jspecify.annotations.NullMarked;
