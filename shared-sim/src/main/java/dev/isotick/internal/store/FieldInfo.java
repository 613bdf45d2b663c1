package dev.isotick.internal.store;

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
        TEXT
    }

    /** Who is sent a field, where clients hold only part of the world. */
    public enum Audience {
        EVERYONE,
        OWNER,
        HOST
    }

    public final Layout layout;
    public final String name;
    public final Kind kind;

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

    /** How many low bits are rounded away for clients that only watch it. */
    public int roundedBits;

    /** By how much a prediction of it may be off, and stand. */
    public int tolerance;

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
        return kind == Kind.FIXED || kind == Kind.ANGLE || kind == Kind.VEC2 || kind == Kind.VEC3 || kind == Kind.QUAT;
    }

    /** Returns how far apart two of its values are; for an angle, the short way round. */
    public double distance(int a, int b) {
        return Math.abs(kind == Kind.ANGLE ? (short) (a - b) : (double) a - b);
    }

    public int clamp(int value) {
        return value < min ? min : Math.min(value, max);
    }

    public boolean isSequence() {
        return kind == Kind.LIST || kind == Kind.TEXT;
    }

    public boolean isIn(Shape shape) {
        return shape.layout == layout && offsets[shape.index] >= 0;
    }

    /** Returns where the field starts in a row of the shape, which must have it. */
    public int offsetIn(Shape shape) {
        if (!isIn(shape)) {
            throw missingFrom(shape);
        }
        return offsets[shape.index];
    }

    IllegalArgumentException missingFrom(Shape shape) {
        return new IllegalArgumentException("'" + shape.name + "' has no field '" + name + "': " + adviceFor(shape));
    }

    private String adviceFor(Shape shape) {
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
