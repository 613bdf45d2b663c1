/** Moves a saved world to other rules, by names. Only a server runs it. */
@NullMarked
package dev.isotick.internal.upgrade;

import org.jspecify.annotations.NullMarked;
