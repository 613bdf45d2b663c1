/** What a player is shown: the world between ticks, as read-only doubles, with corrections eased out. */
@NullMarked
package dev.isotick.view;

import org.jspecify.annotations.NullMarked;
