/**
 * The rooms that a node has. {@link Rooms} is the registry, {@link RoomState} and {@link HostedRoom} are the life cycle,
 * and a {@link RoomProgram}, a game or a relay, is what a room runs. That is only ever touched by the room's own thread.
 */
@NullMarked
package dev.isotick.internal.server.room;

import org.jspecify.annotations.NullMarked;
