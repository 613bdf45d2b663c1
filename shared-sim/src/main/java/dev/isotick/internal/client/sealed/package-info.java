/** Sync by inputs, on a client. It runs the host's sealed ticks, and checks its world against their checksums. */
@NullMarked
package dev.isotick.internal.client.sealed;

import org.jspecify.annotations.NullMarked;
