/** Plays on a server from a JVM: for a bot, a load test or a desktop client. */
@NullMarked
package dev.isotick.jvm;

import org.jspecify.annotations.NullMarked;
