/** Finding entities by where they are, and making circles bounce off each other. */
@NullMarked
package dev.isotick.space;

import org.jspecify.annotations.NullMarked;
