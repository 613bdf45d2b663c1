/** Bit-level reading, writing and hashing, shared by the store and the wire. */
@NullMarked
package dev.isotick.internal.bits;

import org.jspecify.annotations.NullMarked;
