/**
 * What outlives a process: saved rooms, their recordings, and results that wait for their handler. It is on local disk,
 * or in a Valkey or Redis that several nodes share. A room writes through its {@link RoomJournal}, off the tick threads.
 */
@NullMarked
package dev.isotick.internal.server.store;

import org.jspecify.annotations.NullMarked;
