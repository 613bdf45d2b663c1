package dev.isotick.games.frontier;

import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.space.RayHit;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** A shot has two halves: the flash, which its owner predicts, and the hit, which the host judges. */
final class Rifles {
    private static final int RELOAD_TICKS = 22;

    private final Frontier game;
    private final Harm harm;

    Rifles(Frontier game, Harm harm) {
        this.game = game;
        this.harm = harm;
    }

    void trigger(World world, int ranger) {
        if (game.fire.held(world.owner(ranger)) && world.tick() - game.firedAt.get(world, ranger) >= RELOAD_TICKS) {
            game.firedAt.set(world, ranger, world.tick());
            game.fired
                    .emit(world, ranger)
                    .set(game.pos, game.pos.get(world, ranger))
                    .set(game.facing, game.facing.get(world, ranger))
                    .set(game.reach, reach(world, ranger));
        }
    }

    /** Casts the shot among the bodies where the shooter saw them. Between rangers, none goes into or out of the camp. */
    void judge(World world, int ranger) {
        if (game.firedAt.get(world, ranger) != world.tick()) {
            return;
        }
        Player shooter = world.owner(ranger);
        Vec2 from = game.pos.get(world, ranger);
        RayHit hit = game.seen.ray(
                shooter,
                game.bodies,
                from,
                game.facing.get(world, ranger),
                reach(world, ranger),
                target -> game.beast.contains(world, target)
                        || (target != ranger && !Land.inCamp(from) && !Land.inCamp(game.pos.get(world, target))));
        if (hit == null) {
            return;
        }
        int damage = Lantern.damage(game.level(shooter));
        if (game.beast.contains(world, hit.entity())) {
            harm.wound(world, hit.entity(), damage, ranger);
        } else {
            harm.hurt(world, hit.entity(), damage, shooter);
        }
    }

    private int reach(World world, int ranger) {
        return Land.clearShot(
                game.pos.get(world, ranger), game.facing.get(world, ranger), Fix.of(Frontier.RIFLE_RANGE));
    }
}
