/** Fetches the files of a game's folder, from beside its bundle, before the page starts a match. */
@NullMarked
package dev.isotick.internal.files;

import org.jspecify.annotations.NullMarked;
