/** What the ES module is made of: a match as plain JavaScript objects, and their TypeScript declarations. */
@NullMarked
package dev.isotick.internal.script;

import org.jspecify.annotations.NullMarked;
