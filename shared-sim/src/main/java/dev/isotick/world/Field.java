package dev.isotick.world;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Angle;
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
        double unit = info.kind == FieldInfo.Kind.ANGLE ? Angle.TURN : info.scale();
        requireContinuous("a blend").mixer = (from, to, t) -> unit * blend.between(from / unit, to / unit, t);
        info.blended = true;
        return self();
    }

    /**
     * In {@code state} mode, rounds it for clients that watch it and do not predict it. It is exact unless told.
     *
     * @param step in units, or for an angle in radians; taken down to a power of two, or such a part of a turn
     */
    public final F precision(double step) {
        return roundTo(step * info.scale());
    }

    /** Sets the {@linkplain #precision(double) precision}: for a fixed-point field, in fixed point or as an angle. */
    public final F precision(int step) {
        return roundTo(scaled(step));
    }

    /**
     * In {@code state} mode, lets a prediction be off by this much before it is replayed. It is 0 unless told.
     *
     * @param amount in units, or for an angle in radians
     */
    public final F tolerance(double amount) {
        return tolerate(amount * info.scale());
    }

    /** Sets the {@linkplain #tolerance(double) tolerance}: for a fixed-point field, in fixed point or as an angle. */
    public final F tolerance(int amount) {
        return tolerate(scaled(amount));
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

    final FieldInfo info() {
        return info;
    }

    @SuppressWarnings("unchecked") // Only this package extends Field, each class with itself as F.
    final F self() {
        return (F) this;
    }

    private double scaled(int amount) {
        return info.numbers.floating ? amount * info.scale() : amount;
    }

    private F roundTo(double step) {
        boolean turns = info.isAngle() || info.isRotation();
        if (!(step > 0 && step <= (turns ? Fix.ONE / 8 : Fix.of(256)))) {
            throw new IllegalArgumentException("the precision of '" + info.name + "' cannot be " + (int) step
                    + " 65,536ths: it must be above 0, and at most " + (turns ? "an eighth of a turn" : "256 units"));
        }
        // A step in radians that was meant as a part of a turn, such as TAU / 256, may fall just short of it.
        requireContinuous("a precision").roundedBits = Math.max(0, BitWriter.width((int) (step + 0.01)) - 1);
        return self();
    }

    private F tolerate(double amount) {
        if (!(amount >= 0)) {
            throw new IllegalArgumentException("the tolerance of '" + info.name + "' cannot be negative");
        }
        requireContinuous("a tolerance").tolerance = amount;
        return self();
    }

    private FieldInfo requireContinuous(String option) {
        info.layout.requireOpen();
        if (!info.isContinuous()) {
            throw new IllegalArgumentException("'" + info.name + "' cannot have " + option
                    + ": only floats, fixed-point numbers, angles, vectors and rotations can");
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

    final float readFloat(World world, int holder, int lane) {
        return Numbers.toFloat(read(world, holder, lane));
    }

    /** A holder that is gone reads as zeros, which a rule may then divide by. So a write to one is no fault. */
    final int cell(World world, int holder, float value) {
        return Float.isFinite(value) || world.store.exists(holder) ? info.cellOf(value) : 0;
    }
}
