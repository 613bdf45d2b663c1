/** All of a game's page that is not the game: joining, the frame loop, notices, the overlay and the hooks. */
@NullMarked
package dev.isotick.internal.shell;

import org.jspecify.annotations.NullMarked;
