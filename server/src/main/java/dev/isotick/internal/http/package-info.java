/** The HTTP routes. {@code docs/reference.md} lists them. */
@NullMarked
package dev.isotick.internal.http;

import org.jspecify.annotations.NullMarked;
