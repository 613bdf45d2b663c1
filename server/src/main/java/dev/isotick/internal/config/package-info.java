/** What the operator asked for, checked once. */
@NullMarked
package dev.isotick.internal.config;

import org.jspecify.annotations.NullMarked;
