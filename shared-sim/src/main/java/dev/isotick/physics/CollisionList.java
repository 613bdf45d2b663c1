package dev.isotick.physics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The collisions that one body has in a step: one for each other body and pair of tags. It reuses its objects. */
final class CollisionList {
    private final List<Collision> pool = new ArrayList<>();
    private int size;
    /** The body's id when it was filled. A rule may since have put another in its slot. */
    int entity;

    int size() {
        return size;
    }

    Collision get(int index) {
        return pool.get(index);
    }

    void clear() {
        size = 0;
    }

    @Nullable
    Collision find(int other, int key) {
        for (int i = 0; i < size; i++) {
            if (pool.get(i).other == other && pool.get(i).key == key) {
                return pool.get(i);
            }
        }
        return null;
    }

    /** Returns one for the caller to fill in. */
    Collision add() {
        if (size == pool.size()) {
            pool.add(new Collision());
        }
        return pool.get(size++);
    }
}
