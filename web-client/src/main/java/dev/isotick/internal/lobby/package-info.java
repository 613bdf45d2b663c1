/** The page at {@code /}. */
@NullMarked
package dev.isotick.internal.lobby;

import org.jspecify.annotations.NullMarked;
