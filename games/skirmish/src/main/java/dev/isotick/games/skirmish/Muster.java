package dev.isotick.games.skirmish;

import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.World;

/** Puts flags, armies and recruits on the field. */
final class Muster {
    /** For two, three and four armies: x and y of each flag, their camps first. */
    private static final int[][] MAPS = {
        {-37, 0, 37, 0, 0, 0, -14, -20, 14, 20, -14, 20, 14, -20},
        {-33, 16, 33, 16, 0, -20, 0, 3, -35, -18, 35, -18, 0, 22},
        {-35, 17, 35, -17, -35, -17, 35, 17, 0, 0, 0, -21, 0, 21}
    };

    private static final int CAMP_RADIUS = Fix.of(9);
    private static final int SCOUTING_RADIUS = Fix.of(20);

    private final Skirmish game;

    Muster(Skirmish game) {
        this.game = game;
    }

    /** Clears the field, starts the clock, and shares the units among armies that nobody leads yet. */
    void deal(World world, int armies) {
        game.phase.set(world, Skirmish.Phase.FIGHT);
        game.began.set(world, world.tick());
        game.phaseEnds.set(world, world.tick() + Skirmish.BATTLE_TICKS);
        game.unit.forEach(world, World::despawn);
        game.flag.forEach(world, World::despawn);
        game.army.forEach(world, World::despawn);
        int[] map = MAPS[armies - 2];
        for (int i = 0; i < Skirmish.FLAGS; i++) {
            Vec2 place = new Vec2(Fix.of(map[2 * i]), Fix.of(map[2 * i + 1]));
            int flag = game.flag.spawn(world);
            game.pos.set(world, flag, place);
            game.side.set(world, flag, i < armies ? i : Skirmish.NOBODY);
            if (i < armies) {
                int army = newArmy(world);
                game.flagsHeld.set(world, army, 1);
                deploy(world, army, (game.units + i) / armies, place);
            }
        }
    }

    int newArmy(World world) {
        int side = game.army.count(world);
        int army = game.army.spawn(world);
        game.side.set(world, army, side);
        return army;
    }

    /** Brings a new or routed army in at the quietest flag, with the others' mean strength and their lowest score. */
    void land(World world, int army) {
        int side = game.side.get(world, army);
        Census census = new Census(game, world);
        Vec2 quietest = Vec2.ZERO;
        int fewest = Integer.MAX_VALUE;
        for (int flag = game.flag.first(world); flag != World.NONE; flag = game.flag.next(world, flag)) {
            Vec2 place = game.pos.get(world, flag);
            int foes = census.foesNear(side, place.x(), place.y(), SCOUTING_RADIUS);
            if (foes < fewest) {
                fewest = foes;
                quietest = place;
            }
        }
        int rivals = 0;
        int lowest = Skirmish.WINNING_SCORE;
        for (int other = game.army.first(world); other != World.NONE; other = game.army.next(world, other)) {
            if (!game.isRouted(world, other)) {
                rivals++;
                lowest = Math.min(lowest, game.score.get(world, other));
            }
        }
        game.score.set(world, army, rivals == 0 ? 0 : lowest);
        int room = game.mostUnits() - census.size;
        int due = Math.min(fullStrength(world), census.size / Math.max(1, rivals)) - game.strength.get(world, army);
        deploy(world, army, Fix.clamp(due, 0, room), quietest);
        game.landed.emit(world, army).set(game.pos, quietest).set(game.side, side);
    }

    /** Adds a soldier at a flag, unless its army is at full strength. */
    void recruit(World world, int army, int flag) {
        if (game.strength.get(world, army) < fullStrength(world) && game.unit.hasRoom(world)) {
            Dice dice = world.random(flag);
            Vec2 place = game.pos.get(world, flag);
            Vec2 offset = Vec2.polar(dice.angle(), dice.below(CAMP_RADIUS));
            int unit = enlist(world, army, Kind.nth(dice.below(5)));
            game.pos.set(world, unit, place.plus(offset.times(Fix.ratio(1, 8))));
            game.post.set(world, unit, place.plus(offset));
        }
    }

    private int fullStrength(World world) {
        return game.units / game.army.count(world);
    }

    private void deploy(World world, int army, int count, Vec2 place) {
        int[] units = new int[count];
        for (int i = 0; i < count; i++) {
            units[i] = enlist(world, army, Kind.nth(i));
        }
        int facing = place.x() == 0 ? place.angle() + Angle.HALF : place.x() < 0 ? 0 : Angle.HALF;
        Formation.post(game, world, units, place, facing);
        for (int unit : units) {
            game.pos.set(world, unit, game.post.get(world, unit));
        }
    }

    private int enlist(World world, int army, Kind kind) {
        int unit = game.unit.spawn(world);
        game.side.set(world, unit, game.side.get(world, army));
        game.kind.set(world, unit, kind);
        game.health.set(world, unit, kind.health);
        game.strength.add(world, army, 1);
        return unit;
    }
}
