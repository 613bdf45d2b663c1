/** Who players are outside a room: guests, their ratings and data, leaderboards, and bans. */
@NullMarked
package dev.isotick.internal.server.accounts;

import org.jspecify.annotations.NullMarked;
