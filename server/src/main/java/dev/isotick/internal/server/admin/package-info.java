/** What an operator sees of the rooms, and does to them. Tick threads only copy out; sorting and waiting happen elsewhere. */
@NullMarked
package dev.isotick.internal.server.admin;

import org.jspecify.annotations.NullMarked;
