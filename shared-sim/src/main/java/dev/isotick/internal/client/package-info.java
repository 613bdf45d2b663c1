/** What every sync mode has on a client. */
@NullMarked
package dev.isotick.internal.client;

import org.jspecify.annotations.NullMarked;
