/** The ports that a server listens on. */
@NullMarked
package dev.isotick.internal.server.net.listen;

import org.jspecify.annotations.NullMarked;
