/** Marbles: a 3D game with no Java view. {@code view.js} draws it with three.js. */
@NullMarked
package dev.isotick.games.marbles;

import org.jspecify.annotations.NullMarked;
