/** Reads the bytecode of a game's rules and all that they call, and finds what could give another result on another machine. */
@NullMarked
package dev.isotick.internal.determinism;

import org.jspecify.annotations.NullMarked;
