/** Puts a server's parts together, and takes them down in order. */
@NullMarked
package dev.isotick.internal.server.node;

import org.jspecify.annotations.NullMarked;
