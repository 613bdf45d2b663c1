/** How the server names and makes its threads. */
@NullMarked
package dev.isotick.internal.threads;

import org.jspecify.annotations.NullMarked;
