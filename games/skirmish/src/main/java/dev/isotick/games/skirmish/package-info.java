/** The rules of Skirmish: up to four armies that fight over seven flags. */
@NullMarked
package dev.isotick.games.skirmish;

import org.jspecify.annotations.NullMarked;
