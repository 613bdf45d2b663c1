/** What {@code Jwt} adds to Nimbus: Ed25519, a pace for fetching a provider's keys, and a log of refusals. */
@NullMarked
package dev.isotick.internal.server.jwt;

import org.jspecify.annotations.NullMarked;
