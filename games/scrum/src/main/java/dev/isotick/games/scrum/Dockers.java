package dev.isotick.games.scrum;

import dev.isotick.games.scrum.Scrum.Phase;
import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.physics.Shape;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** What a player does: run, jump twice, drop off a lift, and shove. */
final class Dockers {
    static final float RUN_SPEED = 9;
    static final float SHOVE_REACH = 1.9f;

    private static final float JUMP_SPEED = 14.5f;
    private static final int SHOVE_TICKS = 9;
    private static final int DAZE_TICKS = 32;
    private static final Shape ARMS = Shape.capsule(1.5f, 2.3f);

    private final Scrum game;

    Dockers(Scrum game) {
        this.game = game;
    }

    void play(World world, int docker) {
        Player player = world.owner(docker);
        if (game.phase.get(world) == Phase.KICK_OFF) {
            game.mover.walk(world, docker, 0);
            return;
        }
        // One that is dazed is not walked at all, and so slides like any other body.
        if (world.tick() < game.dazedUntil.get(world, docker)) {
            return;
        }
        Float2 stick = game.move.direction(player);
        float run = Maths.clamp(1.5f * stick.x(), -1, 1);
        if (Math.abs(run) > 0.3f) {
            game.facesLeft.set(world, docker, run < 0);
        }
        if (stick.y() > 0.6f) {
            game.mover.drop(world, docker);
        }
        int facing = game.facesLeft.get(world, docker) ? -1 : 1;
        if (game.shove.pressed(player) && sinceShove(world, docker) >= Scrum.SHOVE_REST_TICKS) {
            game.shovedAt.set(world, docker, world.tick());
            game.struck.set(world, docker, false);
            game.physics.velocity.set(world, docker, 15 * facing, game.physics.velocity.y(world, docker));
            game.swung.emit(world, docker).set(game.pos, game.pos.get(world, docker));
        }
        game.mover.walk(world, docker, RUN_SPEED * run);
        jump(world, docker, player);
        if (sinceShove(world, docker) < SHOVE_TICKS && !game.struck.get(world, docker)) {
            strike(world, docker, facing, stick.y());
        }
    }

    /** The first of a team starts forward, and the second near its goal. */
    void lineUp(World world, Player player) {
        Team team = game.team.get(player);
        int before = 0;
        for (int seat = 0; seat < player.seat(); seat++) {
            before += game.team.get(world.player(seat)) == team ? 1 : 0;
        }
        int docker = game.docker.ownedBy(player);
        game.pos.set(world, docker, Course.fromEnd(team, before == 0 ? 10.5f : 7.5f), Course.FLOOR - 0.85f);
        game.physics.velocity.set(world, docker, Float2.ZERO);
        game.facesLeft.set(world, docker, team.forward() < 0);
        game.dazedUntil.set(world, docker, 0);
        world.teleport(docker);
    }

    private void jump(World world, int docker, Player player) {
        boolean standing = game.mover.onGround(world, docker);
        boolean mayJump = standing || game.airJump.get(world, docker);
        if (mayJump && game.jump.pressed(player)) {
            game.mover.jump(world, docker, standing ? JUMP_SPEED : 0.85f * JUMP_SPEED);
            game.jumped.emit(world, docker).set(game.pos, game.pos.get(world, docker));
        }
        game.airJump.set(world, docker, standing || (mayJump && !game.jump.pressed(player)));
    }

    /** A shove lasts a few ticks, and is spent on the ball or on a rival. Whatever else is in its way is swept aside. */
    private void strike(World world, int docker, int facing, float aim) {
        Float2 here = game.pos.get(world, docker);
        Player player = world.owner(docker);
        for (int other : game.physics.overlapping(world, ARMS, 0, here.plus(new Float2(0.7f * facing, -0.15f)))) {
            boolean isRival =
                    game.docker.contains(world, other) && game.team.get(world.owner(other)) != game.team.get(player);
            if (game.ball.contains(world, other)) {
                // It goes higher if it is struck from below, or with the stick up.
                float lift =
                        Maths.clamp(0.22f - 0.5f * aim + 0.12f * (here.y() - game.pos.y(world, other)), -0.5f, 0.95f);
                game.physics.velocity.set(world, other, 25 * facing * Maths.cos(lift), -25 * Maths.sin(lift));
                game.physics.spin.set(world, other, -12 * facing);
                game.lastTouch.set(world, player.seat());
            } else if (isRival && world.tick() >= game.dazedUntil.get(world, other) + DAZE_TICKS) {
                game.physics.velocity.set(world, other, 10 * facing, -8);
                game.dazedUntil.set(world, other, world.tick() + DAZE_TICKS);
            } else {
                if (game.crate.contains(world, other) || game.buoy.contains(world, other)) {
                    game.physics.applyImpulse(world, other, new Float2(2.2f * facing, -2), here);
                }
                continue;
            }
            game.struck.set(world, docker, true);
            game.hit.emit(world, docker).set(game.pos, here.lerp(game.pos.get(world, other), 0.6f));
        }
    }

    private int sinceShove(World world, int docker) {
        return world.tick() - game.shovedAt.get(world, docker);
    }
}
