/** Headless players on real sockets. They run the same {@code Client} as a page does. */
@NullMarked
package dev.isotick.internal.server.bots;

import org.jspecify.annotations.NullMarked;
