/**
 * Makes TeaVM's JavaScript compute as the JVM does, to the last bit. {@link dev.isotick.internal.exact.ExactClasses}
 * rewrites each class as TeaVM reads it, into calls of {@code Operations}, {@code Conversions} and {@code ExactMath},
 * which run only in a browser.
 */
@NullMarked
package dev.isotick.internal.exact;

import org.jspecify.annotations.NullMarked;
