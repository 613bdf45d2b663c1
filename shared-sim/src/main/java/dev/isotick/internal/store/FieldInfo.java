package dev.isotick.internal.store;

import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Maths;
import org.jspecify.annotations.Nullable;

/** One line of the schema. It is filled in while the game is constructed, and never changes once frozen. */
public final class FieldInfo {
    /** What a field's cells mean. Lists and texts hold their length, then their elements, then zeros. */
    public enum Kind {
        FIXED,
        INT,
        BOOL,
        ENUM,
        ANGLE,
        ENTITY,
        VEC2,
        VEC3,
        QUAT,
        LIST,
        TEXT,
        FLOAT,
        RADIANS,
        FLOAT2,
        FLOAT3,
        ROTATION;

        /** Whether its cells are floats, as {@link Numbers} stores them. */
        public boolean isFloating() {
            return ordinal() >= FLOAT.ordinal();
        }
    }

    /** 65,536ths of a turn in a radian. */
    private static final double PER_RADIAN = Angle.TURN / (2 * Math.PI);

    /** Who is sent a field, where clients hold only part of the world. */
    public enum Audience {
        EVERYONE,
        OWNER,
        HOST
    }

    public final Layout layout;
    public final String name;
    public final Kind kind;
    public final Numbers numbers;

    /** How many cells it takes. */
    public final int lanes;

    /** What a new row holds. */
    public final int[] initial;

    public String component;
    public int min = Integer.MIN_VALUE;
    public int max = Integer.MAX_VALUE;

    /** Whether the view shows values between ticks, or steps from one to the next. */
    public boolean blended;

    /** The author's own way to blend it, if any. */
    public @Nullable Mixer mixer;

    public Audience audience = Audience.EVERYONE;

    /** For clients that only watch it, it is rounded to a step of 2 to this power, {@linkplain #scaled scaled}. 0 is exact. */
    public int roundedBits;

    /** By how much a prediction of it may be off, and stand; {@linkplain #scaled scaled}. */
    public double tolerance;

    /** For an enum, its constants. */
    public Enum<?>[] choices = new Enum<?>[0];

    /** Whether this is one of the allocator's counters. */
    public boolean countsSpawns;

    /** Where the field starts in a row of each shape, by the shape's index; -1 where it is absent. */
    int[] offsets = new int[0];

    FieldInfo(Layout layout, String name, Kind kind, int lanes) {
        this.layout = layout;
        this.name = name;
        this.component = name;
        this.kind = kind;
        this.lanes = lanes;
        this.initial = new int[lanes];
        this.blended = isContinuous();
        numbers = kind.isFloating() ? Numbers.FLOAT : Numbers.FIXED;
        if (numbers.floating) {
            min = -Numbers.MAX_FLOAT_CELL;
            max = Numbers.MAX_FLOAT_CELL;
        }
    }

    public FieldInfo range(int least, int most) {
        layout.requireOpen();
        if (least > most) {
            throw new IllegalArgumentException(
                    "the range of '" + name + "' ends at " + most + ", before its start, " + least);
        }
        min = least;
        max = most;
        for (int lane = 0; lane < lanes && !isSequence(); lane++) {
            initial[lane] = clamp(initial[lane]);
        }
        return this;
    }

    public FieldInfo shownTo(Audience who) {
        layout.requireOpen();
        audience = who;
        return this;
    }

    public boolean isShown(boolean toOwner) {
        return audience == Audience.EVERYONE || (toOwner && audience == Audience.OWNER);
    }

    /** Whether its values lie on a scale, so that they can be rounded and blended. */
    public boolean isContinuous() {
        return kind == Kind.FIXED || kind == Kind.FLOAT || isAngle() || isVector() || isRotation();
    }

    public boolean isAngle() {
        return kind == Kind.ANGLE || kind == Kind.RADIANS;
    }

    public boolean isVector() {
        return kind == Kind.VEC2 || kind == Kind.VEC3 || kind == Kind.FLOAT2 || kind == Kind.FLOAT3;
    }

    public boolean isRotation() {
        return kind == Kind.QUAT || kind == Kind.ROTATION;
    }

    /** Returns a cell on the one scale that serves both kinds of number: in 65,536ths of a unit, or of a turn. */
    public double scaled(int cell) {
        return numbers.floating ? Numbers.toFloat(cell) * scale() : cell;
    }

    /** Returns how much of that scale makes a unit, or for an angle a radian. */
    public double scale() {
        return isAngle() ? PER_RADIAN : Fix.ONE;
    }

    /** Returns the cell in its range that is nearest to a {@linkplain #scaled scaled} value. An angle wraps. */
    public int nearestCell(double scaled) {
        double value = difference(0, scaled);
        if (numbers.floating) {
            return clamp(numbers.cell(value / scale()));
        }
        int whole = (int) Math.floor(value + 0.5);
        return isAngle() ? Angle.wrap(whole) : clamp(whole);
    }

    /** Returns the cell in its range for a float. An angle wraps, and what is not finite is refused. */
    public int cellOf(float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("'" + name + "' cannot hold "
                    + (Float.isNaN(value)
                            ? "NaN: look for 0 / 0, or the root of a negative number"
                            : "an infinity: look for a division by 0, or a value that keeps growing"));
        }
        return clamp(Numbers.toCell(kind == Kind.RADIANS ? Maths.wrap(value) : value));
    }

    /** Returns the way from one {@linkplain #scaled scaled} value to another; for an angle, the short way round. */
    public double difference(double from, double to) {
        return isAngle() ? to - from - Angle.TURN * Math.floor((to - from) / Angle.TURN + 0.5) : to - from;
    }

    /** Returns how far apart two of its cells are, {@linkplain #scaled scaled}. */
    public double distance(int a, int b) {
        return Math.abs(difference(scaled(a), scaled(b)));
    }

    public int clamp(int value) {
        return value < min ? min : Math.min(value, max);
    }

    public boolean isSequence() {
        return kind == Kind.LIST || kind == Kind.TEXT;
    }

    public boolean isIn(RowShape shape) {
        return shape.layout == layout && offsets[shape.index] >= 0;
    }

    /** Returns where the field starts in a row of the shape, which must have it. */
    public int offsetIn(RowShape shape) {
        if (!isIn(shape)) {
            throw missingFrom(shape);
        }
        return offsets[shape.index];
    }

    IllegalArgumentException missingFrom(RowShape shape) {
        return new IllegalArgumentException("'" + shape.name + "' has no field '" + name + "': " + adviceFor(shape));
    }

    private String adviceFor(RowShape shape) {
        if (shape.layout != layout) {
            return "it belongs to another Game object";
        }
        return switch (shape.role) {
            case WORLD -> "declare it with global(...)";
            case PLAYER -> "declare it with perPlayer(...)";
            default -> "add it where '" + shape.name + "' is declared";
        };
    }
}
