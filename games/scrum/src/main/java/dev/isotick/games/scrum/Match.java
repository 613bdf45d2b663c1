package dev.isotick.games.scrum;

import dev.isotick.games.scrum.Scrum.Phase;
import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.math.Float2;
import dev.isotick.physics.Collision;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import dev.isotick.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The warm-up, the clock, the goals, the result and the rematch. Anybody may take a computer's place at any time. */
final class Match {
    private static final int TEAM_SIZE = 2;

    private static final int KICK_OFF_TICKS = 90;

    private static final int STUCK_TICKS = 5 * 60;

    private final Scrum game;
    private final Course course;
    private final Dockers dockers;

    Match(Scrum game, Course course, Dockers dockers) {
        this.game = game;
        this.course = course;
        this.dockers = dockers;
    }

    void join(World world, Player player) {
        boolean coral = isMatched(world)
                ? game.teams.team.get(player) == 0
                : members(world, Team.CORAL).size() <= members(world, Team.TEAL).size();
        game.team.set(player, coral ? Team.CORAL : Team.TEAL);
        game.docker.spawn(world, player);
        dockers.lineUp(world, player);
    }

    /** A full team has room only if a computer can go the other way. */
    @Nullable
    String objectToTeam(World world, Player player, Data pick) {
        List<Player> others = members(world, pick.get(game.team));
        others.removeIf(member -> member.computer() || member.seat() == player.seat());
        if (game.phase.get(world) != Phase.WARM_UP || isMatched(world) || pick.get(game.team) == Team.NONE) {
            return "Pick Coral or Teal before the kick-off.";
        }
        return others.size() < TEAM_SIZE ? null : "That team is full.";
    }

    void changeSides(World world, Player player, Data pick) {
        Team to = pick.get(game.team);
        game.team.set(player, to);
        for (Player member : members(world, to)) {
            if (member.computer() && members(world, to).size() > TEAM_SIZE) {
                game.team.set(member, to.rival());
                dockers.lineUp(world, member);
            }
        }
        dockers.lineUp(world, player);
    }

    boolean isVoting(World world) {
        return game.phase.get(world) == Phase.WARM_UP || game.phase.get(world) == Phase.OVER;
    }

    void touch(World world, Collision touch) {
        if (game.docker.contains(world, touch.other())) {
            game.lastTouch.set(world, world.owner(touch.other()).seat());
        } else if (touch.otherTag() == Course.NET && game.phase.get(world) == Phase.WARM_UP) {
            course.dropBall(world);
        } else if (touch.otherTag() == Course.NET && game.phase.get(world) == Phase.PLAY) {
            Team scorer = touch.point().x() > Course.MIDDLE ? Team.CORAL : Team.TEAL;
            game.goals(scorer).add(world, 1);
            game.winner.set(world, scorer);
            game.scored.emit(world, World.GLOBAL).set(game.pos, touch.point()).set(game.winner, scorer);
            enter(world, Phase.GOAL, Scrum.CHEER_TICKS);
        }
    }

    void advance(World world) {
        boolean due = world.tick() >= game.phaseEnds.get(world);
        switch (game.phase.get(world)) {
            case WARM_UP -> warmUp(world);
            case KICK_OFF -> holdBall(world, due);
            case PLAY -> runClock(world);
            case GOAL -> {
                if (due && game.ticksLeft.get(world) > 0) {
                    kickOff(world);
                } else if (due) {
                    finish(world);
                }
            }
            case OVER -> vote(world, due);
        }
    }

    private void warmUp(World world) {
        freeBall(world);
        if (isMatched(world) ? game.teams.allArrived(world) : countVotes(world) == people(world) && people(world) > 0) {
            start(world);
        }
    }

    private void start(World world) {
        game.goals(Team.CORAL).set(world, 0);
        game.goals(Team.TEAL).set(world, 0);
        game.ticksLeft.set(world, 60 * game.seconds.get(world));
        kickOff(world);
    }

    private void kickOff(World world) {
        course.reset(world);
        for (Player player : world.players()) {
            game.ready.set(player, false);
            dockers.lineUp(world, player);
        }
        enter(world, Phase.KICK_OFF, KICK_OFF_TICKS);
    }

    private void holdBall(World world, boolean due) {
        int ball = game.ball.first(world);
        game.physics.velocity.set(world, ball, Float2.ZERO);
        if (due) {
            game.whistled.emit(world, World.GLOBAL);
            enter(world, Phase.PLAY, 0);
        }
    }

    /** A tie goes on to the next goal, for a while. */
    private void runClock(World world) {
        game.ticksLeft.add(world, -1);
        int left = game.ticksLeft.get(world);
        freeBall(world);
        if (left <= -60 * Scrum.EXTRA_SECONDS || (left <= 0 && leader(world) != Team.NONE)) {
            finish(world);
        }
    }

    private void freeBall(World world) {
        boolean still = game.physics.velocity.get(world, game.ball.first(world)).length() < 1;
        game.stillTicks.set(world, still ? game.stillTicks.get(world) + 1 : 0);
        if (game.stillTicks.get(world) > STUCK_TICKS) {
            course.dropBall(world);
        }
    }

    private void finish(World world) {
        Team winner = leader(world);
        game.winner.set(world, winner);
        Data result = game.result.emit(world).set(game.winner, winner);
        for (Team team : List.of(Team.CORAL, Team.TEAL)) {
            result.set(game.goals(team), game.goals(team).get(world));
        }
        for (Player player : members(world, winner)) {
            result.add(game.winners, player.seat());
        }
        game.whistled.emit(world, World.GLOBAL);
        game.teams.declareWinner(world, winner.ordinal() - 1);
        enter(world, Phase.OVER, Scrum.VOTE_TICKS);
    }

    /** When its time is up, one for a rematch is enough. Matched players vote only to go on, back to the queue. */
    private void vote(World world, boolean due) {
        int votes = countVotes(world);
        if (votes > 0 && (due || votes == people(world)) && !isMatched(world)) {
            start(world);
        } else if (due || (votes == people(world) && isMatched(world))) {
            world.end();
        }
    }

    private boolean isMatched(World world) {
        return game.teams.count(world) > 0;
    }

    private int countVotes(World world) {
        int votes = 0;
        for (Player player : world.players()) {
            votes += isPerson(player) && game.ready.get(player) ? 1 : 0;
        }
        return votes;
    }

    private Team leader(World world) {
        int lead = game.goals(Team.CORAL).get(world) - game.goals(Team.TEAL).get(world);
        return lead > 0 ? Team.CORAL : lead < 0 ? Team.TEAL : Team.NONE;
    }

    private List<Player> members(World world, Team team) {
        List<Player> members = world.players();
        members.removeIf(player -> game.team.get(player) != team);
        return members;
    }

    private void enter(World world, Phase phase, int ticks) {
        game.phase.set(world, phase);
        game.phaseEnds.set(world, world.tick() + ticks);
    }

    private static int people(World world) {
        int people = 0;
        for (Player player : world.players()) {
            people += isPerson(player) ? 1 : 0;
        }
        return people;
    }

    /** Nobody waits for a player who is away. */
    private static boolean isPerson(Player player) {
        return !player.computer() && player.presence() == Presence.HERE;
    }
}
