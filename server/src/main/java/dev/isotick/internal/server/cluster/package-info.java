/** Nodes that share a store: who is alive, who takes over from whom, and which node answers a request. */
@NullMarked
package dev.isotick.internal.server.cluster;

import org.jspecify.annotations.NullMarked;
