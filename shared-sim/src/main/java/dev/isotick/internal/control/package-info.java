/** The reliable messages with which a host and a client set up and steer their session. */
@NullMarked
package dev.isotick.internal.control;

import org.jspecify.annotations.NullMarked;
