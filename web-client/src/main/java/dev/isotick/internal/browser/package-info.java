/** Thin bindings to the browser. */
@NullMarked
package dev.isotick.internal.browser;

import org.jspecify.annotations.NullMarked;
