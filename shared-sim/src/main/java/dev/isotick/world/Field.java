package dev.isotick.world;

import dev.isotick.internal.Internal;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Fix;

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

    /** Has the view blend it in the author's own way. */
    public final F blend(Blend blend) {
        requireContinuous("a blend").mixer = (from, to, t) -> Fix.ONE * blend.between(from / Fix.ONE, to / Fix.ONE, t);
        info.blended = true;
        return self();
    }

    /**
     * In {@code state} mode, rounds it for clients that watch it and do not predict it. It is exact unless told.
     *
     * @param step in fixed point, or as an angle; taken down to a power of two
     */
    public final F precision(int step) {
        if (step < 1
                || step
                        > (info.kind == FieldInfo.Kind.ANGLE || info.kind == FieldInfo.Kind.QUAT
                                ? Fix.ONE / 8
                                : Fix.of(256))) {
            throw new IllegalArgumentException("the precision of '" + info.name + "' cannot be " + step + " 65,536ths");
        }
        requireContinuous("a precision").roundedBits = BitWriter.width(step) - 1;
        return self();
    }

    /** In {@code state} mode, lets a prediction be off by this much before it is replayed. It is 0 unless told. */
    public final F tolerance(int amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("the tolerance of '" + info.name + "' cannot be negative: " + amount);
        }
        requireContinuous("a tolerance").tolerance = amount;
        return self();
    }

    /** In {@code state} mode, sends it only to its holder's owner. To others it reads as it starts. */
    public final F ownerOnly() {
        info.shownTo(FieldInfo.Audience.OWNER);
        return self();
    }

    /** In {@code state} mode, sends it to no client. There it reads as it starts, so only host-only rules should use it. */
    public final F hostOnly() {
        info.shownTo(FieldInfo.Audience.HOST);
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

    private FieldInfo requireContinuous(String option) {
        info.layout.requireOpen();
        if (!info.isContinuous()) {
            throw new IllegalArgumentException("'" + info.name + "' cannot have " + option
                    + ": only numbers in fixed point, angles, vectors and rotations can");
        }
        return info;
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
