/** A seat's inputs and actions on their way from its client to the host. */
@NullMarked
package dev.isotick.internal.input;

import org.jspecify.annotations.NullMarked;
