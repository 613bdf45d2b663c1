/** The server's clock, and every thread of its own but those that run ticks. */
@NullMarked
package dev.isotick.internal.server.threads;

import org.jspecify.annotations.NullMarked;
