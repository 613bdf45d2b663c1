/** How Ledges looks and is played in a page. */
@NullMarked
package dev.isotick.games.ledges.view;

import org.jspecify.annotations.NullMarked;
