/** What a game declared, in the form that the engine runs it. */
@NullMarked
package dev.isotick.internal.rules;

import org.jspecify.annotations.NullMarked;
