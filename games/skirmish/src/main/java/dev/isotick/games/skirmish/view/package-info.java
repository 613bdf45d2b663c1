/** How Skirmish looks, sounds and is controlled. Nothing here affects the match, so it is free to use doubles. */
@NullMarked
package dev.isotick.games.skirmish.view;

import org.jspecify.annotations.NullMarked;
