/** Pages and the files that they name, as this server sends them or as {@code export} writes them. */
@NullMarked
package dev.isotick.internal.server.pages;

import org.jspecify.annotations.NullMarked;
