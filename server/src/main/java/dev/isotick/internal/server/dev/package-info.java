/** What the dev loop runs. It stands above the public server, as an author's own main class does. */
@NullMarked
package dev.isotick.internal.server.dev;

import org.jspecify.annotations.NullMarked;
