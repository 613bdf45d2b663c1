/** Bytes in and out: the links between a room and its players, whatever carries them. */
@NullMarked
package dev.isotick.internal.server.net;

import org.jspecify.annotations.NullMarked;
