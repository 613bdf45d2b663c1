/** The server's certificates: its own, which it rotates, or an operator's PEM files, which it reads again when they change. */
@NullMarked
package dev.isotick.internal.server.net.tls;

import org.jspecify.annotations.NullMarked;
