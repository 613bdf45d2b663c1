/** A game's client as an ES module, for a page that draws it in JavaScript. */
@NullMarked
package dev.isotick.internal.module;

import org.jspecify.annotations.NullMarked;
