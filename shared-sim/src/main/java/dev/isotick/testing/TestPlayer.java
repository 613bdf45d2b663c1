package dev.isotick.testing;

import dev.isotick.game.Brain;
import dev.isotick.game.Pad;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.transport.SimulatedLink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One client in a {@link TestMatch}, with its link and its machine. */
public final class TestPlayer {
    private final Client client;
    private final SimulatedLink link;
    private final Machine machine;
    private final List<Runnable> afterFrame = new ArrayList<>();
    private @Nullable Brain brain;

    TestPlayer(Client client, SimulatedLink link, double firstFrameMs, double clockMs) {
        this.client = client;
        this.link = link;
        machine = new Machine(firstFrameMs, clockMs, 1000.0 / 60, this::frame);
    }

    /** Returns the client. */
    public Client client() {
        return client;
    }

    /** Returns the client's controls. */
    public Pad pad() {
        return client.pad();
    }

    /** Returns its link to the host. */
    public SimulatedLink link() {
        return link;
    }

    /** Returns the machine that it runs on. */
    public Machine machine() {
        return machine;
    }

    /** Has a brain work the pad before each frame; with null, nobody does. */
    public TestPlayer playWith(@Nullable Brain newBrain) {
        brain = newBrain;
        return this;
    }

    /** Runs something after each frame, as drawing would. */
    public TestPlayer afterEachFrame(Runnable action) {
        afterFrame.add(action);
        return this;
    }

    private void frame(double nowMs) {
        if (brain != null && client.state() == Session.State.PLAYING) {
            brain.play(client.world(), client.world().player(client.seat()), client.pad());
        }
        client.poll(nowMs);
        afterFrame.forEach(Runnable::run);
    }
}
