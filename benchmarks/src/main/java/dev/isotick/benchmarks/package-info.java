/** Workloads, and the server process and bots that run them. {@code docs/internals/performance.md} has the method. */
@NullMarked
package dev.isotick.benchmarks;

import org.jspecify.annotations.NullMarked;
