/** Sync by state, on the host. It runs at its own clock, and sends each client what changed of what it may see. */
@NullMarked
package dev.isotick.internal.host.state;

import org.jspecify.annotations.NullMarked;
