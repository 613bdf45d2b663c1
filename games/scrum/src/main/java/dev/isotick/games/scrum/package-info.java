/** Scrum's rules: two teams shove a ball along a quay, among things that swing, tip and tumble. Y points down. */
@NullMarked
package dev.isotick.games.scrum;

import org.jspecify.annotations.NullMarked;
