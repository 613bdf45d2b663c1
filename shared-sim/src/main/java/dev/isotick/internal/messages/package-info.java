/** Messages outside the simulation, and calls that get a reply. Both sides use the same code. */
@NullMarked
package dev.isotick.internal.messages;

import org.jspecify.annotations.NullMarked;
