/** Scrum's page. All but the sky is drawn from shapes, so it is sharp at any size. */
@NullMarked
package dev.isotick.games.scrum.view;

import org.jspecify.annotations.NullMarked;
