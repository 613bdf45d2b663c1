/** A JVM's way to a server: its JSON routes, and links to its rooms. */
@NullMarked
package dev.isotick.internal.server.client;

import org.jspecify.annotations.NullMarked;
