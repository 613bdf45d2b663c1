/** Messages outside the simulation, and calls that get a reply. Both sides use the same code. */
@NullMarked
package dev.isotick.internal.mail;

import org.jspecify.annotations.NullMarked;
