/** Builds a project whenever it is saved, serves the result, and tells the open tabs. */
@NullMarked
package dev.isotick.internal.devloop;

import org.jspecify.annotations.NullMarked;
