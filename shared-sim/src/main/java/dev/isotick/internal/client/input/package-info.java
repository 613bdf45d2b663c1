/** A seat's inputs and actions, from its pad until the host has stored them. */
@NullMarked
package dev.isotick.internal.client.input;

import org.jspecify.annotations.NullMarked;
