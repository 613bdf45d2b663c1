package dev.isotick.testing;

import dev.isotick.game.Brain;
import dev.isotick.game.Pad;
import dev.isotick.internal.store.Party;
import dev.isotick.math.Dice;
import dev.isotick.session.Client;
import dev.isotick.session.Host;
import dev.isotick.session.Pass;
import dev.isotick.session.Redial;
import dev.isotick.session.RefusedException;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.SimulatedLink;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One client in a {@link TestMatch}, with its link and its machine. */
public final class TestPlayer {
    private record Dial(Redial.Attempt attempt, double answerMs) {}

    private final Client client;
    private final TestMatch match;
    private final Conditions conditions;
    private final String token;
    private final Dice dice;
    private final Machine machine;
    private final List<Runnable> afterFrame = new ArrayList<>();
    private SimulatedLink link;
    private final @Nullable Brain[] brains = new Brain[Party.MAX_SIZE];
    private final ArrayDeque<Dial> dials = new ArrayDeque<>();

    TestPlayer(TestMatch match, Pass pass, Conditions conditions, SessionListener listener, int seed) {
        this.match = match;
        this.conditions = conditions;
        token = pass.token();
        dice = Dice.seeded(seed);
        link = open(match.host(), conditions, dice);
        client = new Client(match.host().game(), link, pass.ticket(), listener).reconnectWith(attempt -> {
            // One round trip for the ticket, and one to open the socket.
            dials.add(new Dial(attempt, match.nowMs() + 2.0 * conditions.rttMs()));
        });
        machine = new Machine(match.nowMs() + dice.below(16), dice.below(1_000_000), 1000.0 / 60, this::frame);
    }

    /** Returns the token that gets its seat back. */
    public String token() {
        return token;
    }

    /** Returns the client. */
    public Client client() {
        return client;
    }

    /** Returns the world as the client has it. */
    public World world() {
        return client.world();
    }

    /** Returns this player in a world: the client's own, another's, or the host's. */
    public Player in(World world) {
        return world.player(client.seat());
    }

    /** Returns the client's controls. */
    public Pad pad() {
        return client.pad();
    }

    /** Returns its newest link to the host. When that is lost it makes another, with the same conditions. */
    public SimulatedLink link() {
        return link;
    }

    /** Returns the machine that it runs on. */
    public Machine machine() {
        return machine;
    }

    /** Has a brain work the pad before each frame; with null, nobody does. */
    public TestPlayer playWith(@Nullable Brain brain) {
        return playWith(0, brain);
    }

    /** Does the same for one of several players who share the connection, counted from 0. */
    public TestPlayer playWith(int player, @Nullable Brain brain) {
        brains[player] = brain;
        return this;
    }

    /** Runs something after each frame, as drawing would. */
    public TestPlayer afterEachFrame(Runnable action) {
        afterFrame.add(action);
        return this;
    }

    private static SimulatedLink open(Host host, Conditions conditions, Dice dice) {
        InProcessTransport wire = new InProcessTransport();
        host.accept(wire.otherEnd());
        return new SimulatedLink(wire, conditions, dice.bits());
    }

    private void answer(Redial.Attempt attempt) {
        if (!attempt.isWanted()) {
            return;
        }
        if (conditions.lossPercent() == 100 || !match.hostIsUp()) {
            attempt.failed();
            return;
        }
        try {
            String ticket = match.host().resume(token).ticket();
            link = open(match.host(), conditions, dice);
            attempt.connected(link, ticket);
        } catch (RefusedException e) {
            attempt.refused(e.closure());
        }
    }

    private void frame(double nowMs) {
        if (!dials.isEmpty() && match.nowMs() >= dials.element().answerMs) {
            answer(dials.remove().attempt);
        }
        List<Integer> seats = client.seats();
        for (int player = 0; player < seats.size() && client.state() == Session.State.PLAYING; player++) {
            Brain brain = brains[player];
            if (brain != null) {
                brain.play(client.world(), client.world().player(seats.get(player)), client.pad(player));
            }
        }
        client.poll(nowMs);
        afterFrame.forEach(Runnable::run);
    }
}
