/** Reads maps as Tiled saves them, on the JVM, and writes the compact form that {@code TileMap} loads. */
@NullMarked
package dev.isotick.internal.tiled;

import org.jspecify.annotations.NullMarked;
