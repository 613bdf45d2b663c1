package dev.isotick.game;

import dev.isotick.internal.rules.EventLog;
import dev.isotick.internal.store.RowShape;
import dev.isotick.world.Data;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;

/** A result for the world outside, such as who won. Only the host hears of it, once its tick is final. */
public final class Report {
    private final RowShape shape;

    Report(RowShape shape) {
        this.shape = shape;
    }

    /** Returns the name that it was declared with. */
    public String name() {
        return shape.name;
    }

    /** Emits it, and returns its contents to fill in. They are good until the tick ends. */
    public Data emit(World world) {
        if (world.tick() == 0) {
            throw new IllegalStateException("'" + name() + "' cannot be reported before the first tick");
        }
        return WorldAccess.store(world).attachment(EventLog.REPORTS).emit(shape, World.NONE);
    }

    RowShape shape() {
        return shape;
    }
}
