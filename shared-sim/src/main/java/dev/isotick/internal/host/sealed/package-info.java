/** Sync by inputs, on the host. It <em>seals</em> each tick once it has every seat's input or has waited long enough, runs it, and sends it on. It never rewinds. */
@NullMarked
package dev.isotick.internal.host.sealed;

import org.jspecify.annotations.NullMarked;
