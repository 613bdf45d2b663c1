/**
 * Sync by inputs. The host <em>seals</em> each tick once it has every seat's input or has waited long enough, runs it,
 * and sends it on. It never rewinds. Clients run the same ticks, and check their worlds against its checksums.
 */
@NullMarked
package dev.isotick.internal.sync.inputs;

import org.jspecify.annotations.NullMarked;
