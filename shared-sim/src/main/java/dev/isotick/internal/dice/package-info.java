/** The two sources of random numbers that rules draw from. */
@NullMarked
package dev.isotick.internal.dice;

import org.jspecify.annotations.NullMarked;
