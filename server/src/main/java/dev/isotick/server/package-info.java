/** Serving games: the lobby, their pages, and their rooms. */
@NullMarked
package dev.isotick.server;

import org.jspecify.annotations.NullMarked;
