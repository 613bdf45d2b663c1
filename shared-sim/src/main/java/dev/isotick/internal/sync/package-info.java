/** What a sync mode must do on each side. The modes themselves are in the packages below. */
@NullMarked
package dev.isotick.internal.sync;

import org.jspecify.annotations.NullMarked;
