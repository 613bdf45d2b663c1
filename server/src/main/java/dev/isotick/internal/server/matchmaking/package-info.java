/**
 * Parties, tickets and the matches that are made of them. All state is in the database, and each step is one transaction, so
 * any node can take any step, and can die between any two.
 *
 * <pre>
 * a ticket waits --&gt; its match is forming --&gt; all have arrived --&gt; the outcome is counted
 *      ^-- somebody else declines, or is late --'
 * </pre>
 */
@NullMarked
package dev.isotick.internal.server.matchmaking;

import org.jspecify.annotations.NullMarked;
