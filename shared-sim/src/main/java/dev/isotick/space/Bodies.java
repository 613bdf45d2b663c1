package dev.isotick.space;

import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Fixed;
import dev.isotick.world.FixField;
import dev.isotick.world.Float2Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;

/** Collision response for the circles of a {@link Space}: overlapping ones are pushed apart, and bounce. */
public final class Bodies {

    private final Index index;
    private final Numbers numbers;
    private final FieldInfo position;
    private final FieldInfo radius;
    private final FieldInfo velocity;
    private final FieldInfo mass;

    /** Takes a space of circles, each with a velocity in units per tick and a mass. A mass of 0 cannot be moved. */
    public Bodies(Space space, Float2Field velocity, FloatField mass) {
        this(space.index, WorldAccess.info(velocity), WorldAccess.info(mass));
    }

    /** Takes the same in fixed point. */
    public Bodies(Space space, Vec2Field velocity, FixField mass) {
        this(space.index, WorldAccess.info(velocity), WorldAccess.info(mass));
    }

    private Bodies(Index index, FieldInfo velocity, FieldInfo mass) {
        if (index.radius == null) {
            throw new IllegalArgumentException("points cannot collide: give the space a radius field");
        }
        this.index = index.in(velocity.numbers);
        this.numbers = index.numbers;
        this.position = index.position;
        this.radius = index.radius;
        this.velocity = velocity;
        this.mass = mass;
    }

    /** Resolves each pair that overlaps now, once, for rules that need not hear of it. */
    public void bounce(World world, float restitution) {
        bounce(world, restitution, (same, a, b, speed) -> {});
    }

    /**
     * Resolves each pair that overlaps now, once. Call it after moving the bodies.
     *
     * @param restitution how much of the closing speed is given back, from 0 to 1
     */
    public void bounce(World world, float restitution, FloatContact contact) {
        try (Hits pairs = pairs(world, Numbers.FLOAT)) {
            for (int i = 0; i < pairs.size(); i += 2) {
                double speed = resolve(world, pairs.get(i), pairs.get(i + 1), restitution);
                if (speed >= 0) {
                    contact.run(world, pairs.get(i), pairs.get(i + 1), (float) speed);
                }
            }
        }
    }

    /** Does as {@link #bounce(World, float)}, in fixed point. */
    public void collide(World world, @Fixed int restitution) {
        collide(world, restitution, (same, a, b, speed) -> {});
    }

    /** Does as {@link #bounce(World, float, FloatContact)}, in fixed point. */
    public void collide(World world, @Fixed int restitution, Contact contact) {
        try (Hits pairs = pairs(world, Numbers.FIXED)) {
            for (int i = 0; i < pairs.size(); i += 2) {
                double speed = resolve(world, pairs.get(i), pairs.get(i + 1), restitution);
                if (speed >= 0) {
                    contact.run(world, pairs.get(i), pairs.get(i + 1), (int) speed);
                }
            }
        }
    }

    /** Returns ids, and not slots, since a contact may empty a slot or fill it with another entity. */
    private Hits pairs(World world, Numbers given) {
        Grid grid = index.in(given).grid(world);
        Hits pairs = Hits.open(WorldAccess.store(world));
        grid.overlapping(pairs.found);
        return pairs.inIds();
    }

    /** Returns the speed at which two were closing, or 0; and -1 if they no longer meet. */
    private double resolve(World world, int a, int b, double restitution) {
        // An earlier contact may have moved or removed either.
        double dx = apart(world, position, a, b, 0);
        double dy = apart(world, position, a, b, 1);
        double distance = numbers.length(dx, dy, 0);
        double overlap = Vectors.value(world, a, radius, 0) + Vectors.value(world, b, radius, 0) - distance;
        double massA = Vectors.value(world, a, mass, 0);
        double massB = Vectors.value(world, b, mass, 0);
        if (overlap <= 0 || (massA <= 0 && massB <= 0) || !world.exists(a) || !world.exists(b)) {
            return -1;
        }
        double nx = distance == 0 ? numbers.one : numbers.quotient(dx, distance);
        double ny = numbers.quotient(dy, distance);
        double shareA = massA <= 0 ? 0 : massB <= 0 ? numbers.one : numbers.quotient(massB, numbers.sum(massA, massB));
        part(world, position, a, b, numbers.product(nx, overlap), numbers.product(ny, overlap), shareA);

        double closing = numbers.product(apart(world, velocity, b, a, 0), nx)
                + numbers.product(apart(world, velocity, b, a, 1), ny);
        if (closing > 0) {
            double change = closing + numbers.product(closing, restitution);
            part(world, velocity, a, b, numbers.product(nx, change), numbers.product(ny, change), shareA);
        }
        return Math.max(0, closing);
    }

    private static double apart(World world, FieldInfo field, int from, int to, int axis) {
        return Vectors.value(world, to, field, axis) - Vectors.value(world, from, field, axis);
    }

    /** Changes the difference between b's vector and a's by {@code (x, y)}, of which a takes a share. */
    private void part(World world, FieldInfo field, int a, int b, double x, double y, double shareA) {
        double ax = numbers.product(x, shareA);
        double ay = numbers.product(y, shareA);
        Vectors.add(world, a, field, -ax, -ay);
        Vectors.add(world, b, field, x - ax, y - ay);
    }
}
