package dev.isotick.games.scrum;

import dev.isotick.game.Brain;
import dev.isotick.game.Pad;
import dev.isotick.games.scrum.Scrum.Phase;
import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.math.Dice;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/**
 * The computer player. Of a team, the one who is better placed goes for the ball, and the other keeps between it and their
 * goal. It looks up about eight times a second, which leaves a person room to beat it.
 */
final class Rival implements Brain {
    private final Scrum game;
    private final Dice dice;
    private int thinkAt;
    private float lastX;
    private boolean running;

    Rival(Scrum game, Dice dice) {
        this.game = game;
        this.dice = dice;
    }

    @Override
    public void play(World world, Player me, Pad pad) {
        int docker = game.docker.ownedBy(me);
        Phase phase = game.phase.get(world);
        if (docker == World.NONE || (phase != Phase.PLAY && phase != Phase.WARM_UP)) {
            pad.release();
            if (phase != Phase.KICK_OFF && game.winner.get(world) == game.team.get(me) && dice.chance(1, 30)) {
                pad.press(game.jump);
            }
        } else if (world.tick() >= thinkAt) {
            thinkAt = world.tick() + dice.between(5, 9);
            think(world, me, docker, pad);
        }
    }

    /** All of it is worked out as if the team attacked toward +x. */
    private void think(World world, Player me, int docker, Pad pad) {
        Team team = game.team.get(me);
        Float2 here = seenBy(team, game.pos.get(world, docker));
        Float2 ball = ballIn(world, team, 0.1f);
        Float2 way = ball.minus(here);
        Float2 later = ballIn(world, team, Math.min(0.7f, way.length() / Dockers.RUN_SPEED));
        boolean chases = isBestPlaced(world, me, later) || (way.x() > 0 && way.length() < 4);
        float target = chases ? Math.max(1, later.x() - 1.3f) : Maths.clamp(later.x() - 9, 3.2f, 13);
        if (game.phase.get(world) == Phase.WARM_UP && !(way.x() > 0 && way.length() < 3)) {
            target = 7 + me.seat(); // It leaves the ball to those who are trying the controls.
        }
        boolean inReach = way.x() > -0.2f && way.x() < Dockers.SHOVE_REACH + 0.6f && Math.abs(way.y() + 0.15f) < 1.6f;
        int run = inReach ? 1 : Math.abs(target - here.x()) < 0.6f ? 0 : target > here.x() ? 1 : -1;
        boolean blocked = running && Math.abs(here.x() - lastX) < 0.25f;
        boolean ballInTheWay = run < 0 && way.x() < 0 && way.x() > -3.2f && way.y() > -1.2f && way.y() < 2;
        boolean overhead = way.x() > -0.5f && way.x() < 4 && way.y() < -1.5f && way.y() > -6.5f;
        boolean mayJump = game.mover.onGround(world, docker) || game.physics.velocity.y(world, docker) > -3;
        if (mayJump && (blocked || ballInTheWay || overhead)) {
            pad.press(game.jump);
        }
        if (inReach
                || (run != 0
                        && dice.chance(1, 4)
                        && isRivalAhead(world, team, here, run)
                        && way.x() * run > 0 == run > 0)) {
            pad.press(game.shove);
        }
        // From far out it lobs, over the crates; from near and high it drives the ball down.
        float aim = inReach
                ? ball.x() < 19 ? -dice.between(0.3f, 0.9f) : ball.y() < 11 ? 0.55f : 0
                : way.y() > 2 ? 0.7f : 0;
        pad.set(game.move, run * team.forward(), aim);
        running = run != 0;
        lastX = here.x();
    }

    private boolean isBestPlaced(World world, Player me, Float2 ball) {
        for (Player other : world.players()) {
            if (game.team.get(other) == game.team.get(me) && detour(world, other, ball) < detour(world, me, ball)) {
                return false;
            }
        }
        return true;
    }

    /** It does not count on a person as it would on another computer. */
    private float detour(World world, Player player, Float2 ball) {
        float behind = ball.x()
                - seenBy(game.team.get(player), game.pos.get(world, game.docker.ownedBy(player)))
                        .x();
        return (behind > 0 ? behind : 4 - 1.5f * behind) + (player.computer() ? 0 : 3);
    }

    private boolean isRivalAhead(World world, Team team, Float2 here, int run) {
        for (Player other : world.players()) {
            Float2 way = seenBy(team, game.pos.get(world, game.docker.ownedBy(other)))
                    .minus(here);
            if (game.team.get(other) != team && way.x() * run > 0 && way.length() < 2.2f) {
                return true;
            }
        }
        return false;
    }

    private Float2 ballIn(World world, Team team, float seconds) {
        int ball = game.ball.first(world);
        Float2 at = game.pos
                .get(world, ball)
                .plus(game.physics.velocity.get(world, ball).times(seconds));
        return seenBy(
                team, at.clamped(new Float2(1, 1), new Float2(Course.WIDTH - 1, Course.FLOOR - Course.BALL_RADIUS)));
    }

    private static Float2 seenBy(Team team, Float2 point) {
        return new Float2(Course.fromEnd(team, point.x()), point.y());
    }
}
