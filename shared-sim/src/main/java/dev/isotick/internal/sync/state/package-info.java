/** The formats of sync by state, which the host writes and a client reads. */
@NullMarked
package dev.isotick.internal.sync.state;

import org.jspecify.annotations.NullMarked;
