/**
 * All of a match's state, and the schema that describes it.
 *
 * <p>A field holds no value itself: it is a key into a {@code World}, for a <em>holder</em>, which is an entity's id,
 * {@code player.id()} or {@code World.GLOBAL}. An id that has gone stale reads as zero, and writes to it are dropped.
 */
@NullMarked
package dev.isotick.world;

import org.jspecify.annotations.NullMarked;
