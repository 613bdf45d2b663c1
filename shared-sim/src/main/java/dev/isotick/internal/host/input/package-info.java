/** What each seat has sent, until a tick takes it. */
@NullMarked
package dev.isotick.internal.host.input;

import org.jspecify.annotations.NullMarked;
