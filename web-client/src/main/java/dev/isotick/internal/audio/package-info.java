/** A page's sound: its one output, short sounds, and those that last. */
@NullMarked
package dev.isotick.internal.audio;

import org.jspecify.annotations.NullMarked;
