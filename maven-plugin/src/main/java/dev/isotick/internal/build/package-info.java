/** The steps that turn an author's sources into something to serve. None of them needs Maven. */
@NullMarked
package dev.isotick.internal.build;

import org.jspecify.annotations.NullMarked;
