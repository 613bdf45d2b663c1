package dev.isotick.space;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.math.Vec2;
import dev.isotick.world.FixField;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;

/** Collision response for the circles of a {@link Space}: overlapping ones are pushed apart, and bounce. */
public final class Bodies {
    private final Space space;
    private final Vec2Field position;
    private final FixField radius;
    private final Vec2Field velocity;
    private final FixField mass;

    /** Takes a space of circles, each with a velocity in units per tick and a mass. A mass of 0 cannot be moved. */
    public Bodies(Space space, Vec2Field velocity, FixField mass) {
        if (space.radius == null) {
            throw new IllegalArgumentException("points cannot collide: give the space a radius field");
        }
        this.space = space;
        this.position = space.position;
        this.radius = space.radius;
        this.velocity = velocity;
        this.mass = mass;
    }

    /** Resolves each pair that overlaps now, once, for rules that need not hear of it. */
    public void collide(World world, @Fixed int restitution) {
        collide(world, restitution, (same, a, b, speed) -> {});
    }

    /**
     * Resolves each pair that overlaps now, once. Call it after moving the bodies.
     *
     * @param restitution how much of the closing speed is given back, from 0 to {@code Fix.ONE}
     */
    public void collide(World world, @Fixed int restitution, Contact contact) {
        Store store = world.store();
        try (Hits pairs = Hits.open(store)) {
            IntList found = pairs.found;
            space.grid(world).overlapping(found);
            // A contact may empty a slot, or fill it with another entity.
            for (int i = 0; i < found.size(); i++) {
                found.set(i, store.idAt(found.get(i)));
            }
            for (int i = 0; i < found.size(); i += 2) {
                resolve(world, found.get(i), found.get(i + 1), restitution, contact);
            }
        }
    }

    private void resolve(World world, int a, int b, int restitution, Contact contact) {
        // An earlier contact may have moved or removed either.
        int dx = position.x(world, b) - position.x(world, a);
        int dy = position.y(world, b) - position.y(world, a);
        int distance = Vec2.length(dx, dy);
        int overlap = radius.get(world, a) + radius.get(world, b) - distance;
        int massA = mass.get(world, a);
        int massB = mass.get(world, b);
        if (overlap <= 0 || (massA <= 0 && massB <= 0) || !world.exists(a) || !world.exists(b)) {
            return;
        }
        int nx = distance == 0 ? Fix.ONE : Fix.div(dx, distance);
        int ny = Fix.div(dy, distance);
        int shareA = massA <= 0 ? 0 : massB <= 0 ? Fix.ONE : Fix.div(massB, Grid.sum(massA, massB));
        part(world, position, a, b, Fix.mul(nx, overlap), Fix.mul(ny, overlap), shareA);

        int closing = Fix.mul(velocity.x(world, a) - velocity.x(world, b), nx)
                + Fix.mul(velocity.y(world, a) - velocity.y(world, b), ny);
        if (closing > 0) {
            int change = closing + Fix.mul(closing, restitution);
            part(world, velocity, a, b, Fix.mul(nx, change), Fix.mul(ny, change), shareA);
        }
        contact.run(world, a, b, Math.max(0, closing));
    }

    /** Changes the difference between b's vector and a's by {@code (x, y)}, of which a takes a share. */
    private static void part(World world, Vec2Field field, int a, int b, int x, int y, int shareA) {
        int ax = Fix.mul(x, shareA);
        int ay = Fix.mul(y, shareA);
        field.add(world, a, -ax, -ay);
        field.add(world, b, x - ax, y - ay);
    }
}
