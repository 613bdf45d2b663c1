package dev.isotick.games.ledges;

import dev.isotick.game.Brain;
import dev.isotick.game.Pad;
import dev.isotick.games.ledges.Ledges.Phase;
import dev.isotick.games.ledges.Ledges.Team;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.space.TileGrid;
import dev.isotick.space.TileGrid.Cell;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import dev.isotick.world.World;
import org.jspecify.annotations.Nullable;

/** The computer player. It makes for the nearest gem a ledge at a time, and dawdles enough to be beaten. */
final class Climber implements Brain {
    private static final int JUMP_ROWS = 3;

    private final Ledges game;
    private final Dice dice;
    private Vec2 goal = new Vec2(0, 0);
    private Vec2 step = goal;
    private int thinkAt;
    private int restUntil;

    Climber(Ledges game, Dice dice) {
        this.game = game;
        this.dice = dice;
    }

    @Override
    public void play(World world, Player me, Pad pad) {
        int runner = game.runner.ownedBy(me);
        // One that stands in for somebody does not start a match in their name.
        boolean waits = game.phase.get(world) == Phase.LOBBY && me.presence() != Presence.HERE;
        if (runner == World.NONE || waits || world.tick() < restUntil || game.phase.get(world) == Phase.OVER) {
            pad.release();
            return;
        }
        TileGrid ground = game.level.get().ground();
        Vec2 here = game.pos.get(world, runner);
        boolean standing = game.footingTicks.get(world, runner) == Running.GRACE_TICKS;
        Vec2 camp = ownCamp(world, me);
        if (camp != null && Fix.abs(camp.y() - here.y()) < Fix.ONE && Fix.abs(camp.x() - here.x()) < Fix.of(4)) {
            // A jump would take it out of the camp, and call the countdown off.
            pad.release();
            pad.set(game.move, Fix.abs(camp.x() - here.x()) < Fix.HALF ? 0 : Integer.signum(camp.x() - here.x()), 0);
            return;
        }
        if (standing && world.tick() >= thinkAt) {
            thinkAt = world.tick() + dice.between(20, 50);
            restUntil = world.tick() + (dice.chance(1, 3) ? dice.between(10, 30) : 0);
            goal = camp == null ? nearestGem(world, me, here) : camp;
        }
        if (standing) {
            step = Fix.floor(goal.y()) < Fix.floor(here.y()) ? footholdAbove(ground, here) : goal;
        }

        Vec2 way = step.minus(here);
        int side = Fix.abs(way.x()) < Fix.HALF ? 0 : Integer.signum(way.x());
        int floorRow = Fix.floor(here.y()) + 1;
        boolean up = way.y() < -Fix.ratio(3, 4);
        boolean down = way.y() > Fix.ONE;
        boolean atEdge = ground.at(Fix.floor(here.x() + side * Fix.ONE / 8), floorRow) == Cell.EMPTY;
        boolean leaps = !down && (atEdge || (up && Fix.abs(way.x()) < Fix.of(3)));
        if (down && standing && ground.at(Fix.floor(here.x()), floorRow) != Cell.ONE_WAY) {
            // Rock cannot be dropped through, so it runs on to the edge.
            side = game.facesLeft.get(world, runner) != (game.vel.x(world, runner) == 0) ? -1 : 1;
        } else if (up && standing && isUnderRock(ground, here.x() + side * Fix.HALF, here.y())) {
            side = isUnderRock(ground, here.x() + Fix.ONE, here.y()) ? -1 : 1;
            leaps = false;
        } else if (up && !standing && isUnderRock(ground, here.x() + side * Fix.ONE, here.y())) {
            side = 0;
        }
        pad.set(game.move, new Vec2(side * Fix.ONE, down && Fix.abs(way.x()) < Fix.of(4) ? Fix.ONE : 0));
        pad.set(game.jump, game.vel.y(world, runner) < 0 || (standing && leaps));
        if (standing && leaps) {
            pad.press(game.jump);
        }
    }

    /** In the lobby it plays about until a person has picked a side. Then the computers even the teams, in seat order. */
    private @Nullable Vec2 ownCamp(World world, Player me) {
        int emberLead = 0;
        boolean picked = false;
        for (Player other : world.players()) {
            if (!other.computer() && game.team.get(other) != Team.NONE) {
                emberLead += game.team.get(other) == Team.EMBER ? 1 : -1;
                picked = true;
            }
        }
        for (Player other : world.players()) {
            emberLead += other.computer() && other.seat() < me.seat() ? emberLead > 0 ? -1 : 1 : 0;
        }
        return picked && game.phase.get(world) == Phase.LOBBY
                ? game.level.get().camp(emberLead > 0 ? Team.TIDE : Team.EMBER).center()
                : null;
    }

    private Vec2 nearestGem(World world, Player me, Vec2 here) {
        Vec2 nearest = here;
        int best = Fix.MAX;
        for (int gem = game.gem.first(world); gem != World.NONE; gem = game.gem.next(world, gem)) {
            int distance = game.pos.get(world, gem).distance(here);
            for (Player other : world.players()) {
                Vec2 there = game.pos.get(world, game.runner.ownedBy(other));
                if (game.team.get(other) == game.team.get(me)
                        && game.pos.get(world, gem).distance(there)
                                < game.pos.get(world, gem).distance(here)) {
                    distance += Fix.of(15); // It leaves that one to its teammate.
                }
            }
            if (distance < best) {
                best = distance;
                nearest = game.pos.get(world, gem);
            }
        }
        return nearest;
    }

    /** Returns the place to stand, within a jump's height and this side of any rock, that is least out of the way. */
    private Vec2 footholdAbove(TileGrid ground, Vec2 here) {
        Vec2 foothold = goal;
        int best = Fix.MAX;
        for (int row = Fix.floor(here.y()) - JUMP_ROWS; row < Fix.floor(here.y()); row++) {
            for (int side = -1; side <= 1; side += 2) {
                boolean open = true;
                for (int column = Fix.floor(here.x()); open; column += side) {
                    Vec2 spot = new Vec2(Fix.of(column) + Fix.HALF, Fix.of(row) + Fix.HALF);
                    int detour = 9 * Fix.abs(spot.x() - here.x()) + 8 * Fix.abs(spot.x() - goal.x());
                    if (detour < best
                            && ground.at(column, row) == Cell.EMPTY
                            && ground.at(column, row + 1) != Cell.EMPTY) {
                        best = detour;
                        foothold = spot;
                    }
                    open = !isUnderRock(ground, spot.x(), here.y());
                }
            }
        }
        return foothold;
    }

    private static boolean isUnderRock(TileGrid ground, int x, int y) {
        for (int rows = 0; rows <= JUMP_ROWS; rows++) {
            if (ground.at(Fix.floor(x), Fix.floor(y) - rows) == Cell.SOLID) {
                return true;
            }
        }
        return false;
    }
}
