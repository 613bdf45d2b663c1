/** Sync by state, on a client. It predicts its own rows, and shows the rest a little in the past. */
@NullMarked
package dev.isotick.internal.client.state;

import org.jspecify.annotations.NullMarked;
