package dev.isotick.game;

import dev.isotick.internal.rules.EventLog;
import dev.isotick.internal.store.RowShape;
import dev.isotick.world.Data;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;

/**
 * Something for the view to show or sound. It is not state: a replayed tick emits it again, and the view still hears
 * it once.
 */
public final class Event {
    private final RowShape shape;

    Event(RowShape shape) {
        this.shape = shape;
    }

    /** Returns the name that it was declared with. */
    public String name() {
        return shape.name;
    }

    /** Emits it, and returns its details to fill in. They are good until the tick ends. */
    public Data emit(World world) {
        return emit(world, World.NONE);
    }

    /**
     * Emits it about an entity or a {@code player.id()}. Prefer this form: if a correction moves the event by a few
     * ticks or changes its details, the view can tell that it is the same one.
     */
    public Data emit(World world, int subject) {
        return WorldAccess.store(world).attachment(EventLog.KEY).emit(shape, subject);
    }

    RowShape shape() {
        return shape;
    }
}
