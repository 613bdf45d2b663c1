/** The plugin's goals, which only tell the build what Maven knows. */
@NullMarked
package dev.isotick.internal.maven;

import org.jspecify.annotations.NullMarked;
