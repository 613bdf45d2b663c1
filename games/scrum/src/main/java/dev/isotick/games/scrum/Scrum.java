package dev.isotick.games.scrum;

import dev.isotick.game.Action;
import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.MatchQueue;
import dev.isotick.game.Report;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Stick;
import dev.isotick.game.Sync;
import dev.isotick.game.Teams;
import dev.isotick.math.Maths;
import dev.isotick.physics.Collision;
import dev.isotick.physics.Joint;
import dev.isotick.physics.Mover;
import dev.isotick.physics.Physics;
import dev.isotick.physics.Shape;
import dev.isotick.world.BoolField;
import dev.isotick.world.EnumField;
import dev.isotick.world.Float2Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.IntField;
import dev.isotick.world.ListField;
import dev.isotick.world.Prefab;
import dev.isotick.world.RadiansField;
import dev.isotick.world.World;

/** Scrum's state, and the order of its systems. The physics takes its step after them. */
public final class Scrum extends Game {

    public static final int CHEER_TICKS = 2 * 60;
    public static final int VOTE_TICKS = 20 * 60;
    public static final int EXTRA_SECONDS = 45;
    public static final int SHOVE_REST_TICKS = 36;

    /** What the match is doing. */
    public enum Phase {
        WARM_UP,
        KICK_OFF,
        PLAY,
        GOAL,
        OVER
    }

    /** Coral defends the goal on the left. */
    public enum Team {
        NONE,
        CORAL,
        TEAL;

        public Team rival() {
            return this == CORAL ? TEAL : CORAL;
        }

        /** Returns the way along x in which it attacks. */
        public int forward() {
            return this == CORAL ? 1 : -1;
        }
    }

    public final IntField seconds = option(integer("seconds").range(10, 600).initially(120));

    public final Stick move = stick("move");
    public final Button jump = button("jump");
    public final Button shove = button("shove");

    public final EnumField<Phase> phase = global(choice("phase", Phase.values()));
    public final IntField phaseEnds = global(integer("phaseEnds"));
    /** It runs only in play, and below 0 is extra time. */
    public final IntField ticksLeft = global(integer("ticksLeft"));
    /** The team that scored last; once the match is over, the one that won, or none. */
    public final EnumField<Team> winner = global(choice("winner", Team.values()));

    public final IntField lastTouch = global(integer("lastTouch").initially(-1));
    final IntField stillTicks = global(integer("stillTicks"));
    private final IntField coralGoals = global(integer("coralGoals"));
    private final IntField tealGoals = global(integer("tealGoals"));

    public final EnumField<Team> team = perPlayer(choice("team", Team.values()));
    /** Whether they have asked for the match to start, or for a rematch. */
    public final BoolField ready = perPlayer(bool("ready"));

    public final Action pickTeam = action("pickTeam", team);
    public final Action readyUp = action("readyUp");

    public final Float2Field pos = float2("pos").precision(1 / 128.0);
    public final RadiansField heading = radians("heading").precision(Maths.TAU / 512);
    public final BoolField facesLeft = bool("facesLeft");
    public final IntField shovedAt = integer("shovedAt").initially(-SHOVE_REST_TICKS);
    public final IntField dazedUntil = integer("dazedUntil");
    /** Whether the present shove has struck yet, and whether a jump in the air is left. */
    final BoolField struck = bool("struck");

    final BoolField airJump = bool("airJump");

    public final Prefab docker = playerPrefab("docker", facesLeft, shovedAt, dazedUntil, struck, airJump)
            .limit(2);
    public final Prefab ball = prefab("ball").limit(1);
    public final Prefab crate = prefab("crate").limit(6);
    public final Prefab seesaw = prefab("seesaw").limit(1);
    public final Prefab link = prefab("link").limit(22);
    public final Prefab buoy = prefab("buoy").limit(2);
    public final Prefab lift = prefab("lift").limit(2);

    public final Physics physics = physics(pos, heading).gravity(0, 32);
    final Mover mover =
            physics.mover(docker, Shape.capsule(1.2f, 1.7f).density(2)).acceleration(70, 40);
    final Joint pin = physics.hingeJoint(prefab("pin").limit(24));
    final Joint pivot =
            physics.hingeJoint(prefab("pivot").limit(1)).limits(-0.32f, 0.32f).spring(0.35f, 0.25f);

    public final FloatField speed = number("speed");
    public final Event jumped = event("jumped", pos);
    public final Event swung = event("swung", pos);
    public final Event hit = event("hit", pos);
    /** Its subject is a ball, a crate or a link. */
    public final Event bumped = event("bumped", pos, speed);

    public final Event scored = event("scored", pos, winner);
    public final Event whistled = event("whistled");

    /** The seats of the winning team. */
    public final ListField winners = list("winners", 4);

    public final Report result = report("result", winner, winners, coralGoals, tealGoals);
    /** Coral is the first team of a matched room. */
    public final Teams teams = teams();

    public Scrum() {
        super("scrum");
        describe(
                "Scrum",
                "Two against two on the quay. Shove the ball past crates, chains and a seesaw into their goal.");
        setSeats(4);
        setPlayersPerConnection(2);
        setDefaults(Settings.builder().set(Setting.COMPUTERS, 3));
        setModes(Sync.values());
        computer(dice -> new Rival(this, dice));
        enableChat();
        queue("pairs", MatchQueue.teams(2, 2).rated().computersAfter(60).filter(seconds));
        replaceLeavers();
        setExpectedToPlay((world, player) ->
                phase.get(world) == Phase.WARM_UP ? !ready.get(player) : phase.get(world) != Phase.OVER);

        Course course = new Course(this);
        Dockers dockers = new Dockers(this);
        Match match = new Match(this, course, dockers);
        physics.onBegin(ball, match::touch)
                .onBegin(crate, course::returnCrate)
                .onHit(ball, this::bump)
                .onHit(crate, this::bump)
                .onHit(link, this::bump);
        onStart(course::build);
        onJoin(match::join);
        onAction(pickTeam, match::objectToTeam, match::changeSides);
        onAction(readyUp, (world, player, data) -> ready.set(player, match.isVoting(world)));
        system("lifts", lift, course::raise);
        system("dockers", docker, dockers::play);
        system("match", match::advance).hostOnly();
    }

    /** Returns the field that counts a team's goals. */
    public IntField goals(Team of) {
        return of == Team.CORAL ? coralGoals : tealGoals;
    }

    private void bump(World world, Collision collision) {
        if (collision.speed() > 3) {
            bumped.emit(world, collision.entity()).set(pos, collision.point()).set(speed, collision.speed());
        }
    }
}
