/** Running ticks: what goes into one, and the pure step from one world to the next. */
@NullMarked
package dev.isotick.internal.timeline;

import org.jspecify.annotations.NullMarked;
