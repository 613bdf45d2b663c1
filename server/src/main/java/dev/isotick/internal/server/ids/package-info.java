/** Ids, codes and signatures that nobody can guess. */
@NullMarked
package dev.isotick.internal.server.ids;

import org.jspecify.annotations.NullMarked;
