/** A game in a browser tab: its controls, its drawing and its sound. It runs only under TeaVM. */
@NullMarked
package dev.isotick.page;

import org.jspecify.annotations.NullMarked;
