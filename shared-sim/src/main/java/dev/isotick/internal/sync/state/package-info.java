/**
 * Sync by state. The host runs at its own clock, and sends each client what changed of what it may see. The client
 * predicts its own rows, and shows the rest a little in the past.
 */
@NullMarked
package dev.isotick.internal.sync.state;

import org.jspecify.annotations.NullMarked;
