/** The rules of Arena: ships that shove and shoot each other in a ring full of rocks. */
@NullMarked
package dev.isotick.games.arena;

import org.jspecify.annotations.NullMarked;
