/** What the player's hands are doing, kept from the browser's events. */
@NullMarked
package dev.isotick.internal.devices;

import org.jspecify.annotations.NullMarked;
