package dev.isotick.testing;

import dev.isotick.game.Game;
import dev.isotick.game.Sync;
import dev.isotick.math.Dice;
import dev.isotick.session.Arrival;
import dev.isotick.session.Client;
import dev.isotick.session.Host;
import dev.isotick.session.Pass;
import dev.isotick.session.RefusedException;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A host and its clients in one thread, joined by simulated links. Every failure that it reports names its seed. */
public final class TestMatch {
    private final Game game;
    private final int seed;
    private Host host;
    private final Dice dice;
    private final List<TestPlayer> players = new ArrayList<>();
    private final Machine hostMachine;
    private double nowMs;
    private boolean hostIsUp = true;

    /** Opens a room with the game's own settings. */
    public TestMatch(Game game, int seed) {
        this(Host.builder(game), seed);
    }

    /** Opens the room that a builder describes. */
    public TestMatch(Host.Builder room, int seed) {
        this.seed = seed;
        host = room.seed(seed).build();
        game = host.game();
        dice = Dice.seeded(~seed);
        hostMachine = new Machine(0, 0, 1000.0 / Math.max(60, game.ticksPerSecond()), timeMs -> {
            if (hostIsUp) {
                host.poll(timeMs);
            }
        });
    }

    /** Stops the host dead, with no word to anyone. */
    void crashHost() {
        hostIsUp = false;
    }

    /** Puts another host in its place, which the players find when they next try. */
    void replaceHost(Host.Builder room) {
        host = room.seed(dice.bits()).build();
        hostIsUp = true;
    }

    boolean hostIsUp() {
        return hostIsUp;
    }

    /** Returns the host. */
    public Host host() {
        return host;
    }

    /** Returns the machine that the host runs on. */
    public Machine hostMachine() {
        return hostMachine;
    }

    /** Returns the true time since the match was made. */
    public double nowMs() {
        return nowMs;
    }

    /** Has a player start to join. */
    public TestPlayer connect(String name, Conditions conditions, SessionListener listener) {
        return connect(granted(host.reserve(name), name), conditions, listener);
    }

    /** Has a new client start to connect with a pass: a spectator's, or one from {@link Host#resume}, as after a reload. */
    public TestPlayer connect(Pass pass, Conditions conditions, SessionListener listener) {
        TestPlayer player = new TestPlayer(this, pass, conditions, listener, dice.bits());
        players.add(player);
        return player;
    }

    /** Has a spectator join, and runs until they are watching. */
    public TestPlayer watch(String name, Conditions conditions, SessionListener listener) {
        TestPlayer spectator = connect(granted(host.reserveSpectator(name), name), conditions, listener);
        runUntil(name + " is watching", 60, () -> spectator.client().state() == Session.State.PLAYING);
        return spectator;
    }

    /** Stops running a player, as if their machine had died. Nothing is said to the host. */
    public void remove(TestPlayer player) {
        players.remove(player);
    }

    /** Has a player join, and runs until they are playing. */
    public TestPlayer join(String name, Conditions conditions, SessionListener listener) {
        TestPlayer player = connect(name, conditions, listener);
        runUntil(name + " is playing", 60, () -> player.client().state() == Session.State.PLAYING);
        return player;
    }

    /** Has a player join, and runs until they are playing. */
    public TestPlayer join(String name, Conditions conditions) {
        return join(name, conditions, new SessionListener() {});
    }

    /** Has somebody join with an account, a profile or company, and runs until they are playing. */
    public TestPlayer join(Arrival arrival, Conditions conditions, SessionListener listener) {
        try {
            TestPlayer player = connect(host.admit(arrival), conditions, listener);
            runUntil("the arrival is playing", 60, () -> player.client().state() == Session.State.PLAYING);
            return player;
        } catch (RefusedException e) {
            throw failure("the arrival was refused: " + e.reason().id());
        }
    }

    /** Lets time pass. */
    public void run(double seconds) {
        double endMs = nowMs + 1000 * seconds;
        while (next().dueMs() <= endMs) {
            step();
        }
        nowMs = endMs;
    }

    /** Lets time pass until a condition holds, and fails if it takes longer than a limit. */
    public void runUntil(String what, double maxSeconds, BooleanSupplier condition) {
        double endMs = nowMs + 1000 * maxSeconds;
        while (!condition.getAsBoolean()) {
            if (nowMs > endMs) {
                throw failure("waited " + maxSeconds + " s in vain until " + what);
            }
            step();
        }
    }

    /**
     * Fails unless every player who has not left is playing, and agrees with the host's recent checksums. In {@code
     * state} mode, let the world come to rest first: each must then hold just what is in its scope, to its precision.
     */
    public void assertInSync() {
        Map<Integer, Integer> truth = host.checksums();
        for (TestPlayer player : players) {
            Client client = player.client();
            Closure closure = client.closure();
            if (closure != null && closure.reason() == CloseReason.LEFT) {
                continue;
            }
            if (closure != null) {
                throw failure("seat " + client.seat() + " was closed: " + closure);
            }
            if (host.settings().sync() == Sync.STATE) {
                String difference = new CopyCheck(game, host.world(), client).difference();
                if (difference != null) {
                    throw failure("seat " + client.seat() + " differs from the host: " + difference);
                }
                continue;
            }
            int compared = 0;
            for (Map.Entry<Integer, Integer> own : client.checksums().entrySet()) {
                Integer expected = truth.get(own.getKey());
                compared += expected == null ? 0 : 1;
                if (expected != null && !expected.equals(own.getValue())) {
                    throw failure("seat " + client.seat() + " differs from the host at tick " + own.getKey());
                }
            }
            if (compared == 0) {
                throw failure("seat " + client.seat() + " has no recent checksum to compare");
            }
        }
    }

    private Pass granted(@Nullable Pass pass, String name) {
        if (pass == null) {
            throw failure("there is no place for " + name);
        }
        return pass;
    }

    private Machine next() {
        Machine next = hostMachine;
        for (TestPlayer player : players) {
            if (player.machine().dueMs() < next.dueMs()) {
                next = player.machine();
            }
        }
        return next;
    }

    private void step() {
        Machine machine = next();
        nowMs = machine.dueMs();
        try {
            machine.runFrame();
        } catch (RuntimeException e) {
            throw new AssertionError(e + where(), e);
        }
    }

    private AssertionError failure(String what) {
        return new AssertionError(what + where());
    }

    private String where() {
        return " (seed " + seed + ", host tick " + host.tick() + ")";
    }
}
