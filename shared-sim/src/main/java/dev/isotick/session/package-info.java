/**
 * A match as each side runs it: {@code Host}, {@code Client} and {@code Offline}.
 *
 * <p>None owns a socket, a thread or a clock. Each is polled with the time, by one thread, and does what is due. So the
 * server, the page, the bots and the tests all run the same code.
 */
@NullMarked
package dev.isotick.session;

import org.jspecify.annotations.NullMarked;
