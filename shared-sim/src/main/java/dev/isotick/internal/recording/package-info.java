/** The recording format, which serves replay, desync reports, restart and fail-over. {@code docs/reference/recording-format.md} is its specification. */
@NullMarked
package dev.isotick.internal.recording;

import org.jspecify.annotations.NullMarked;
