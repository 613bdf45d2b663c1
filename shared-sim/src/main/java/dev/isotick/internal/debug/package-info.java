/** Aids that prove the engine's guarantees from outside: a deliberate desync, and results to compare across platforms. */
@NullMarked
package dev.isotick.internal.debug;

import org.jspecify.annotations.NullMarked;
