package dev.isotick.games.ledges;

import dev.isotick.games.ledges.Ledges.Phase;
import dev.isotick.games.ledges.Ledges.Team;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import dev.isotick.world.World;
import java.util.List;

/** The lobby, the rounds, the result and the rematch. All of it is ordinary rules. */
final class Match {
    private static final int COUNTDOWN_TICKS = 3 * 60;
    private static final int GET_SET_TICKS = 60;

    /** The vote opens after a pause, or a jump of joy would count. */
    private static final int CHEER_TICKS = 2 * 60;

    private final Ledges game;
    private final Running running;
    private final Gems gems;

    Match(Ledges game, Running running, Gems gems) {
        this.game = game;
        this.running = running;
        this.gems = gems;
    }

    /** Someone who was let in just before the lock can arrive after it. */
    void join(World world, Player player) {
        if (game.phase.get(world) != Phase.LOBBY) {
            joinSmallerTeam(world, player);
        }
        running.sendToCamp(world, game.runner.spawn(world, player), 0);
    }

    void advance(World world) {
        switch (game.phase.get(world)) {
            case LOBBY -> gather(world);
            case ROUND -> judge(world);
            case BREAK -> rest(world);
            case OVER -> vote(world);
        }
    }

    /** Computers do not start a match among themselves, and nobody waits for a player who is away. */
    private void gather(World world) {
        boolean allReady = true;
        boolean personReady = false;
        for (Player player : world.players()) {
            Team team = game.level.get().campAt(game.pos.get(world, game.runner.ownedBy(player)));
            game.team.set(player, team);
            allReady &= team != Team.NONE || player.presence() != Presence.HERE;
            personReady |= team != Team.NONE && !player.computer();
        }
        if (!allReady || !personReady || size(world, Team.EMBER) == 0 || size(world, Team.TIDE) == 0) {
            game.phaseEnds.set(world, 0);
        } else if (game.phaseEnds.get(world) == 0) {
            enter(world, Phase.LOBBY, COUNTDOWN_TICKS);
        } else if (isDue(world)) {
            world.setLocked(true);
            for (Player player : world.players()) {
                if (game.team.get(player) == Team.NONE) {
                    joinSmallerTeam(world, player);
                }
            }
            startRound(world);
        }
    }

    private void startRound(World world) {
        game.round.add(world, 1);
        game.gems(Team.EMBER).set(world, 0);
        game.gems(Team.TIDE).set(world, 0);
        gems.reset(world);
        game.runner.forEach(world, (w, e) -> running.sendToCamp(w, e, GET_SET_TICKS));
        enter(world, Phase.ROUND, GET_SET_TICKS);
    }

    /** A team wins by reaching the goal ahead of the other, or by being the only one left. */
    private void judge(World world) {
        for (Team team : List.of(Team.EMBER, Team.TIDE)) {
            int count = game.gems(team).get(world);
            boolean ahead = count >= game.goal.get(world)
                    && count > game.gems(team.rival()).get(world);
            if (ahead || size(world, team.rival()) == 0) {
                game.winner.set(world, team);
                game.wins(team).add(world, 1);
                game.roundWon.emit(world, World.GLOBAL);
                enter(world, Phase.BREAK, Ledges.BREAK_TICKS);
                return;
            }
        }
    }

    private void rest(World world) {
        Team winner = game.winner.get(world);
        if (!isDue(world)) {
            return;
        }
        if (2 * game.wins(winner).get(world) <= game.bestOf.get(world) && size(world, winner.rival()) > 0) {
            startRound(world);
            return;
        }
        Data result = game.result.emit(world).set(game.winner, winner);
        for (Team team : List.of(Team.EMBER, Team.TIDE)) {
            result.set(game.wins(team), game.wins(team).get(world));
        }
        for (Player player : world.players()) {
            if (game.team.get(player) == winner) {
                result.add(game.winners, player.seat());
            }
        }
        enter(world, Phase.OVER, CHEER_TICKS + Ledges.VOTE_SECONDS * 60);
    }

    /** A jump asks for a rematch. It comes at once if every person asks, and when time is up if any has. */
    private void vote(World world) {
        boolean open = game.phaseEnds.get(world) - world.tick() <= Ledges.VOTE_SECONDS * 60;
        boolean any = false;
        boolean all = true;
        for (Player player : world.players()) {
            if (!player.computer()) {
                game.wantsRematch.set(player, game.wantsRematch.get(player) || (open && game.jump.pressed(player)));
                any |= game.wantsRematch.get(player);
                all &= game.wantsRematch.get(player);
            }
        }
        if (any && (all || isDue(world))) {
            reopen(world);
        } else if (isDue(world)) {
            world.end();
        }
    }

    private void reopen(World world) {
        world.setLocked(false);
        game.phase.set(world, Phase.LOBBY);
        game.phaseEnds.set(world, 0);
        game.round.set(world, 0);
        game.wins(Team.EMBER).set(world, 0);
        game.wins(Team.TIDE).set(world, 0);
        for (Player player : world.players()) {
            game.wantsRematch.set(player, false);
            game.team.set(player, Team.NONE);
            running.sendToCamp(world, game.runner.ownedBy(player), 0);
        }
    }

    private void joinSmallerTeam(World world, Player player) {
        game.team.set(player, size(world, Team.EMBER) <= size(world, Team.TIDE) ? Team.EMBER : Team.TIDE);
    }

    private int size(World world, Team team) {
        int size = 0;
        for (Player player : world.players()) {
            size += game.team.get(player) == team ? 1 : 0;
        }
        return size;
    }

    private void enter(World world, Phase phase, int ticks) {
        game.phase.set(world, phase);
        game.phaseEnds.set(world, world.tick() + ticks);
    }

    private boolean isDue(World world) {
        return world.tick() >= game.phaseEnds.get(world);
    }
}
