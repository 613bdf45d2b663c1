package dev.isotick.game;

import dev.isotick.internal.rules.Handler;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;

/** Something that is done once: an order, a purchase. It is applied exactly once, on the same tick for everyone. */
public final class Action {
    final Handler handler;

    Action(Handler handler) {
        this.handler = handler;
    }

    /** Returns the name that it was declared with. */
    public String name() {
        return handler.shape.name;
    }

    /** Keeps it for the host, as for an admin command. A client that sends it is disconnected. */
    public Action hostOnly() {
        handler.shape.layout.requireOpen();
        handler.hostOnly = true;
        return unpredicted();
    }

    /** Has a client that holds part of the world wait for the host's result, so that the rule may use secrets. */
    public Action unpredicted() {
        handler.shape.layout.requireOpen();
        handler.predicted = false;
        return this;
    }

    /** Returns blank arguments, to fill in and pass to {@link Pad#act}. */
    public Data create() {
        return WorldAccess.newData(handler.shape);
    }
}
