/** WebTransport over HTTP/3: the UDP listener, and the session that both it and the bots run. */
@NullMarked
package dev.isotick.internal.server.net.quic;

import org.jspecify.annotations.NullMarked;
