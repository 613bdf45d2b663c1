package dev.isotick.games.arena;

import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.space.Bodies;
import dev.isotick.space.Contact;
import dev.isotick.space.Hits;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** How rocks and ships move and meet. */
final class Physics {
    private static final int ROCK_GLIDE = Fix.ratio(982, 1000);
    private static final int BOUNCE = Fix.ratio(8, 10);
    private static final int PAD_PUSH = Fix.ratio(6, 1000);
    private static final int MAX_SPEED = Fix.ratio(7, 10);
    private static final int HARD_KNOCK = Fix.ratio(1, 10);
    private static final int RIM_CRASH = Fix.ratio(26, 100);

    /** The slow whirl that keeps the rocks moving: a rock gains its distance from the middle over this, each tick. */
    private static final int WHIRL = 90_000;

    private final Arena arena;
    private final Damage damage;
    private final Bodies bodies;
    private final Contact contact = this::touch;

    Physics(Arena arena, Damage damage) {
        this.arena = arena;
        this.damage = damage;
        bodies = new Bodies(arena.solids, arena.vel, arena.mass);
    }

    /** Scales a speed, rounding toward zero so that things come to rest whichever way they were going. */
    static int slowed(int speed, int factor) {
        return speed < 0 ? -Fix.mul(-speed, factor) : Fix.mul(speed, factor);
    }

    /** Lays the rocks out afresh, clear of the pads and of each other. */
    void scatter(World world) {
        while (arena.rock.hasRoom(world)) {
            arena.rock.spawn(world);
        }
        arena.rock.forEach(world, (w, rock) -> arena.pos.set(world, rock, Fix.of(2 * Arena.RADIUS), 0));
        arena.rock.forEach(world, (w, rock) -> {
            Dice dice = world.random(rock);
            int skew = Fix.mul(dice.fraction(), dice.fraction());
            int size = Fix.ratio(42, 100) + Fix.mul(skew, Fix.ratio(95, 100));
            Vec2 place = Vec2.ZERO;
            for (int tries = 0; tries == 0 || (tries < 30 && !isFree(world, place, size)); tries++) {
                place = Vec2.polar(dice.angle(), Fix.sqrt(dice.fraction()) * (Arena.RADIUS - 2));
            }
            arena.pos.set(world, rock, place);
            arena.vel.set(world, rock, 0, 0);
            arena.radius.set(world, rock, size);
            arena.mass.set(world, rock, Fix.mul(size, size) * 3 / 2);
            world.teleport(rock);
        });
    }

    void drift(World world, int rock) {
        arena.vel.set(
                world,
                rock,
                slowed(arena.vel.x(world, rock), ROCK_GLIDE) - arena.pos.y(world, rock) / WHIRL,
                slowed(arena.vel.y(world, rock), ROCK_GLIDE) + arena.pos.x(world, rock) / WHIRL);
    }

    void clearPads(World world) {
        for (int i = 0; i < Arena.PADS; i++) {
            Vec2 pad = Arena.pad(i);
            try (Hits hits = arena.solids.circle(world, pad.x(), pad.y(), Fix.of(Arena.PAD_RADIUS))) {
                for (int h = 0; h < hits.size(); h++) {
                    int rock = hits.get(h);
                    if (arena.rock.contains(world, rock)) {
                        arena.vel.add(
                                world,
                                rock,
                                arena.pos
                                        .get(world, rock)
                                        .minus(pad)
                                        .normalised()
                                        .times(PAD_PUSH));
                    }
                }
            }
        }
    }

    void move(World world, int body) {
        int x = arena.pos.x(world, body) + Fix.clamp(arena.vel.x(world, body), -MAX_SPEED, MAX_SPEED);
        int y = arena.pos.y(world, body) + Fix.clamp(arena.vel.y(world, body), -MAX_SPEED, MAX_SPEED);
        arena.pos.set(world, body, x, y);
        int limit = Fix.of(Arena.RADIUS) - arena.radius.get(world, body);
        if (Vec2.length(x, y) > limit) {
            bounceOffRim(world, body, new Vec2(x, y).normalised(), limit);
        }
    }

    void collide(World world) {
        bodies.collide(world, BOUNCE, contact);
    }

    private void bounceOffRim(World world, int body, Vec2 outward, int limit) {
        arena.pos.set(world, body, outward.times(limit));
        int speed = arena.vel.get(world, body).dot(outward);
        if (speed > 0) {
            arena.vel.add(world, body, outward.times(-speed - Fix.mul(speed, BOUNCE)));
        }
        if (speed > RIM_CRASH && arena.ship.contains(world, body)) {
            damage.bruise(world, body, 2, world.nobody());
        }
    }

    private void touch(World world, int a, int b, int speed) {
        if (speed > HARD_KNOCK) {
            knock(world, a, b);
            knock(world, b, a);
        }
    }

    /** Applies what one body does to another that it has hit hard. */
    private void knock(World world, int body, int other) {
        boolean isShip = arena.ship.contains(world, body);
        if (isShip) {
            arena.bumped.emit(world, body).set(arena.pos, arena.pos.get(world, body));
        }
        boolean dangerous = isShip ? arena.isDashing(world, body) : world.tick() < arena.hotUntil.get(world, body);
        Player striker = world.owner(body);
        if (!dangerous) {
            return;
        }
        if (arena.rock.contains(world, other)) {
            damage.heat(
                    world, other, striker, isShip ? world.tick() + Arena.HOT_TICKS : arena.hotUntil.get(world, body));
        } else if (world.owner(other) != striker) {
            damage.bruise(world, other, isShip ? 3 : 2, striker);
        }
    }

    private boolean isFree(World world, Vec2 place, int size) {
        for (int i = 0; i < Arena.PADS; i++) {
            if (place.distance(Arena.pad(i)) < Fix.of(Arena.PAD_RADIUS) + size) {
                return false;
            }
        }
        try (Hits hits = arena.solids.circle(world, place.x(), place.y(), size)) {
            return hits.size() == 0;
        }
    }
}
