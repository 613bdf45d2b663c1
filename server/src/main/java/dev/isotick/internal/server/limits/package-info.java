/** What the server turns away, and the words for it. */
@NullMarked
package dev.isotick.internal.server.limits;

import org.jspecify.annotations.NullMarked;
