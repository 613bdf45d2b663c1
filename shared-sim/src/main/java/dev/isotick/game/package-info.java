/** What an author extends and declares: a {@code Game}, with its inputs, actions, events and systems. */
@NullMarked
package dev.isotick.game;

import org.jspecify.annotations.NullMarked;
