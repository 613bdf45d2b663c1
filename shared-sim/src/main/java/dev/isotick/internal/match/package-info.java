/** What makes the ticks that count: who sits where, and what goes into each frame. A host runs it, and so does a match that is played offline. */
@NullMarked
package dev.isotick.internal.match;

import org.jspecify.annotations.NullMarked;
