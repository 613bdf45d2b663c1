/** Whole matches on a virtual clock: an hour of bad network runs in seconds, and a seed repeats it exactly. */
@NullMarked
package dev.isotick.testing;

import org.jspecify.annotations.NullMarked;
