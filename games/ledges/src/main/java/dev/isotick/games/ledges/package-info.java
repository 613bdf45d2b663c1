/** Ledges' rules: a team platformer on a Tiled map, with a lobby, rounds and a rematch. */
@NullMarked
package dev.isotick.games.ledges;

import org.jspecify.annotations.NullMarked;
