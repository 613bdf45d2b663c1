/** The rules of Frontier: rangers who gather light in a wide, dark wilderness. */
@NullMarked
package dev.isotick.games.frontier;

import org.jspecify.annotations.NullMarked;
