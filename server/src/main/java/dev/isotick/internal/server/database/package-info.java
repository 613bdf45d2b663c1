/**
 * What outlives a room: records under keys, and sorted lists, changed in optimistic transactions. All that is built on it
 * is written once, and runs the same on a node's own SQLite and on a cluster's Valkey or Redis.
 */
@NullMarked
package dev.isotick.internal.server.database;

import org.jspecify.annotations.NullMarked;
