/** Bluff's rules: a turn-based card game in state mode, where no client is sent a card that it may not see. */
@NullMarked
package dev.isotick.games.bluff;

import org.jspecify.annotations.NullMarked;
