package dev.isotick.game;

import dev.isotick.internal.rules.Scenes;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;

/** A setting for the match, such as a level, with scenery that every side builds for itself. */
public final class Scene {
    private final Scenes scenes;
    private final int index;

    Scene(Scenes scenes, int index) {
        this.scenes = scenes;
        this.index = index;
    }

    /** Makes it the current scene. Its scenery replaces the old as soon as the running rule ends, and clients follow. */
    public void enter(World world) {
        scenes.enter(WorldAccess.store(world), index);
    }

    /** Returns whether it is the current scene. */
    public boolean isCurrent(World world) {
        return scenes.current(WorldAccess.store(world)) == index;
    }
}
