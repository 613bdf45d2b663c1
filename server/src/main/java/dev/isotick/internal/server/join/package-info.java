/** The one way to a seat or a new room. */
@NullMarked
package dev.isotick.internal.server.join;

import org.jspecify.annotations.NullMarked;
