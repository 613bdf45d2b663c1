/** The table of routes, and the endpoints that players use. {@code docs/reference/server.md} lists them. */
@NullMarked
package dev.isotick.internal.server.routes;

import org.jspecify.annotations.NullMarked;
