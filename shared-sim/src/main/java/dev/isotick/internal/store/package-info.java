/**
 * State as one flat array of ints, and the table that gives it meaning.
 *
 * <p>Everything is a row: the world's own fields, each seat, each entity. Saving, rewinding, hashing and encoding work
 * on rows through the {@code Layout}, and know nothing of any game.
 */
@NullMarked
package dev.isotick.internal.store;

import org.jspecify.annotations.NullMarked;
