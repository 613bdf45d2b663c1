/** How packets travel. The protocol assumes nothing of a transport: it may lose, double and reorder them. */
@NullMarked
package dev.isotick.transport;

import org.jspecify.annotations.NullMarked;
