package dev.isotick.games.ledges;

import dev.isotick.games.ledges.Ledges.Phase;
import dev.isotick.games.ledges.Ledges.Team;
import dev.isotick.level.MapObject;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;

/** The two ways to score. Outside a round, gems are only practice. */
final class Gems {
    static final int AT_ONCE = 2;

    private static final int REACH = Fix.ratio(3, 4);

    private final Ledges game;
    private final Running running;

    Gems(Ledges game, Running running) {
        this.game = game;
        this.running = running;
    }

    /** A round opens with one gem, as far from one camp as from the other. */
    void reset(World world) {
        game.gem.forEach(world, World::despawn);
        game.pos.set(world, game.gem.spawn(world), game.level.get().middle().center());
    }

    void collect(World world, int runner) {
        int gem = gemNear(world, game.pos.get(world, runner));
        if (gem == World.NONE || running.isFrozen(world, runner)) {
            return;
        }
        if (game.phase.get(world) == Phase.ROUND) {
            game.gems(game.team.get(world.owner(runner))).add(world, 1);
        }
        game.collected.emit(world, gem).set(game.pos, game.pos.get(world, gem));

        // The gem goes last, so that no new one takes its spot.
        List<MapObject> free = new ArrayList<>(game.level.get().gemSpots());
        free.removeIf(spot -> gemNear(world, spot.center()) != World.NONE);
        while (game.gem.count(world) <= AT_ONCE) {
            game.pos.set(
                    world,
                    game.gem.spawn(world),
                    free.remove(world.random().below(free.size())).center());
        }
        world.despawn(gem);
    }

    void stomp(World world, int runner) {
        if (game.phase.get(world) != Phase.ROUND || game.vel.y(world, runner) <= 0) {
            return;
        }
        Team team = game.team.get(world.owner(runner));
        for (int other = game.runner.first(world); other != World.NONE; other = game.runner.next(world, other)) {
            Vec2 gap = game.pos.get(world, other).minus(game.pos.get(world, runner));
            boolean onHead = Fix.abs(gap.x()) < REACH && gap.y() > Running.HEIGHT / 2 && gap.y() < Running.HEIGHT;
            if (onHead && game.team.get(world.owner(other)) != team && !running.isFrozen(world, other)) {
                int stolen = Math.min(1, game.gems(team.rival()).get(world));
                game.gems(team.rival()).add(world, -stolen);
                game.gems(team).add(world, stolen);
                game.vel.set(world, runner, game.vel.x(world, runner), -Running.JUMP);
                running.fell(world, other);
            }
        }
    }

    private int gemNear(World world, Vec2 at) {
        int gem = game.gem.first(world);
        while (gem != World.NONE && game.pos.get(world, gem).distance(at) > REACH) {
            gem = game.gem.next(world, gem);
        }
        return gem;
    }
}
