package dev.isotick.world;

/** Decides what a player may know of: teams, fog of war, a line of sight. The world is read-only here. */
@FunctionalInterface
public interface Sight {
    /** Returns whether a player is sent an entity that they do not own. */
    boolean sees(World world, Player viewer, int entity);
}
