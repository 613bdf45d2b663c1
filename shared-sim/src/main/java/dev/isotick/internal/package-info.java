/** Nothing at or below this package is promised: it changes without notice. */
@NullMarked
package dev.isotick.internal;

import org.jspecify.annotations.NullMarked;
