/** How Bluff looks and is played in a page. */
@NullMarked
package dev.isotick.games.bluff.view;

import org.jspecify.annotations.NullMarked;
