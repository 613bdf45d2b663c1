package dev.isotick.games.ledges;

import dev.isotick.game.Asset;
import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Report;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Stick;
import dev.isotick.game.Sync;
import dev.isotick.level.TileMap;
import dev.isotick.world.BoolField;
import dev.isotick.world.EnumField;
import dev.isotick.world.IntField;
import dev.isotick.world.ListField;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;

/** Ledges' state, and the order of its systems. Two teams race for gems, and a stomp on a rival steals one. */
public final class Ledges extends Game {
    public static final int VOTE_SECONDS = 7;
    public static final int BREAK_TICKS = 3 * 60;

    /** What the match is doing. */
    public enum Phase {
        LOBBY,
        ROUND,
        BREAK,
        OVER
    }

    /** In the lobby a player is on the team whose camp they stand in, so to have a team is to be ready. */
    public enum Team {
        NONE,
        EMBER,
        TIDE;

        Team rival() {
            return this == EMBER ? TIDE : EMBER;
        }
    }

    public final Asset<TileMap> map = textAsset("maps/cliffs.tmj", TileMap::parse);
    public final Asset<Level> level = map.derive(Level::of);

    public final IntField bestOf = option(integer("rounds").range(1, 9).initially(3));
    public final IntField goal = option(integer("gems").range(1, 30).initially(10));

    public final Stick move = stick("move");
    public final Button jump = button("jump");

    public final EnumField<Phase> phase = global(choice("phase", Phase.values()));
    public final IntField phaseEnds = global(integer("phaseEnds"));
    public final IntField round = global(integer("round"));
    public final EnumField<Team> winner = global(choice("winner", Team.values()));
    private final IntField emberGems = global(integer("emberGems"));
    private final IntField tideGems = global(integer("tideGems"));
    private final IntField emberWins = global(integer("emberWins"));
    private final IntField tideWins = global(integer("tideWins"));

    public final EnumField<Team> team = perPlayer(choice("team", Team.values()));
    public final BoolField wantsRematch = perPlayer(bool("wantsRematch"));

    public final Vec2Field pos = vec2("pos");
    public final Vec2Field vel = vec2("vel");
    public final BoolField facesLeft = bool("facesLeft");
    public final IntField frozenUntil = integer("frozenUntil");

    /** A jump still counts a few ticks after the ledge is left, or a few before it is reached. */
    final IntField footingTicks = integer("footingTicks").range(0, Running.GRACE_TICKS);

    final IntField urgeTicks = integer("urgeTicks").range(0, Running.GRACE_TICKS);

    public final Prefab runner = playerPrefab("runner", pos, vel, facesLeft, frozenUntil, footingTicks, urgeTicks)
            .limit(2);
    public final Prefab gem = prefab("gem", pos).limit(Gems.AT_ONCE + 1);

    public final Event jumped = event("jumped");
    public final Event collected = event("collected", pos);
    public final Event felled = event("felled", pos);
    public final Event roundWon = event("roundWon");

    /** The seats of the winning team. */
    public final ListField winners = list("winners", 4);

    public final Report result = report("result", winner, winners, emberWins, tideWins);

    public Ledges() {
        super("ledges");
        describe("Ledges", "Two teams leap for gems, and a stomp steals one. Two can play on one keyboard.");
        setSeats(4);
        setPlayersPerConnection(2);
        setDefaults(Settings.builder().set(Setting.COMPUTERS, 3));
        setModes(Sync.values());
        computer(dice -> new Climber(this, dice));
        enableChat();

        setExpectedToPlay((world, player) ->
                phase.get(world) == Phase.ROUND || (phase.get(world) == Phase.LOBBY && team.get(player) == Team.NONE));
        Running running = new Running(this);
        Gems gems = new Gems(this, running);
        Match match = new Match(this, running, gems);
        onStart(gems::reset);
        onJoin(match::join);
        system("run", runner, running::run);
        system("stomp", runner, gems::stomp).hostOnly();
        system("collect", runner, gems::collect).hostOnly();
        system("match", match::advance).hostOnly();
    }

    /** Returns the field that counts a team's gems in this round. */
    public IntField gems(Team of) {
        return of == Team.EMBER ? emberGems : tideGems;
    }

    /** Returns the field that counts the rounds that a team has won. */
    public IntField wins(Team of) {
        return of == Team.EMBER ? emberWins : tideWins;
    }
}
