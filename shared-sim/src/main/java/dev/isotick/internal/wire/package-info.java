/**
 * The protocol's lower half, the same in both directions: a channel that learns each packet's fate, and on top of it
 * reliable messages and the tick stream. {@code docs/reference/protocol.md} describes the bytes.
 */
@NullMarked
package dev.isotick.internal.wire;

import org.jspecify.annotations.NullMarked;
