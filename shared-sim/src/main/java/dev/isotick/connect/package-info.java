/**
 * Gets a player into a match on a server, and back into it. A {@link dev.isotick.connect.Connector} has no I/O of its
 * own: a page, a bot and a test each give it a {@link dev.isotick.connect.Platform}.
 */
@NullMarked
package dev.isotick.connect;

import org.jspecify.annotations.NullMarked;
