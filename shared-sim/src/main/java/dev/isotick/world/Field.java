package dev.isotick.world;

import dev.isotick.internal.Internal;
import dev.isotick.internal.store.FieldInfo;

/**
 * A key to one typed value on each holder that has it.
 *
 * @param <F> the field's own type, so that its options chain
 */
public abstract class Field<F extends Field<F>> extends Component {
    final FieldInfo info;

    Field(FieldInfo info) {
        super(info);
        this.info = info;
    }

    /** Returns the name that it was declared with. */
    public final String name() {
        return info.name;
    }

    /** Has the view step from one tick's value to the next, and not blend them. */
    public final F stepped() {
        info.layout.requireOpen();
        info.blended = false;
        return self();
    }

    @Internal
    public final FieldInfo info() {
        return info;
    }

    @SuppressWarnings("unchecked") // Only this package extends Field, each class with itself as F.
    final F self() {
        return (F) this;
    }

    final F startAt(int lane, int value) {
        info.layout.requireOpen();
        info.initial[lane] = info.clamp(value);
        return self();
    }

    final int read(World world, int holder, int lane) {
        return world.store.cells[world.store.find(holder, info) + lane];
    }

    final void write(World world, int holder, int lane, int value) {
        world.store.write(holder, world.store.find(holder, info) + lane, value);
    }
}
