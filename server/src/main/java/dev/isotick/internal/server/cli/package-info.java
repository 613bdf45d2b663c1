/** The command line. A wrong flag exits 2 and a failure exits 1, each with one message and no stack trace. */
@NullMarked
package dev.isotick.internal.server.cli;

import org.jspecify.annotations.NullMarked;
