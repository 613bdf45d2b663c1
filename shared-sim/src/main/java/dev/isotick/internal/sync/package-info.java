/** The formats of the tick stream, which one side writes and the other reads. */
@NullMarked
package dev.isotick.internal.sync;

import org.jspecify.annotations.NullMarked;
