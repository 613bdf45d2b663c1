/** Who sits where, and what each seat puts into a frame. A host runs it, and so does the sync test. */
@NullMarked
package dev.isotick.internal.match;

import org.jspecify.annotations.NullMarked;
