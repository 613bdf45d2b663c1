/** HTTP as values. {@link HttpFrontend} makes a call of each request, the {@link RouteTable} answers it, on any node. */
@NullMarked
package dev.isotick.internal.server.http;

import org.jspecify.annotations.NullMarked;
