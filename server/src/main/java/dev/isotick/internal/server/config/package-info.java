/** What the operator asked for, checked once. */
@NullMarked
package dev.isotick.internal.server.config;

import org.jspecify.annotations.NullMarked;
