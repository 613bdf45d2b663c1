/** Getting into a match and staying in it, with no help from the document: what every kind of page has in common. */
@NullMarked
package dev.isotick.internal.play;

import org.jspecify.annotations.NullMarked;
