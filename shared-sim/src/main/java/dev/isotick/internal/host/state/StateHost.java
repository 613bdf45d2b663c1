package dev.isotick.internal.host.state;

import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.host.room.HostSync;
import dev.isotick.internal.host.room.Peer;
import dev.isotick.internal.host.room.Room;
import dev.isotick.internal.host.room.TickOutcome;
import dev.isotick.internal.rules.BandDelay;
import dev.isotick.internal.rules.EventLog;
import dev.isotick.internal.store.Authority;
import dev.isotick.internal.sync.state.EventFeed;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Runs each tick on time, with whatever input has come. One that comes late, but inside the window, and differs from
 * what was filled in, takes the world back: at most once for each poll. A tick is final once it leaves the window.
 */
public final class StateHost implements HostSync {
    /** A room with more clients than this sends to them in groups, a tick apart, so that no tick has all the work. */
    private static final int GROUP_SIZE = 24;

    /** Its number decides its group. */
    private record Follower(int number, Peer peer, UpdateWriter updates, EventFeed events) {}

    private final Room room;
    private final Simulation simulation;
    private final SendContext context;
    private final int windowTicks;
    private final List<Follower> followers = new ArrayList<>();
    private final BitWriter block = new BitWriter();

    // Rings over the ticks that are not final.
    private final Frame[] frames;
    private final TickOutcome[] outcomes;

    private final IntFunction<Frame> frameOfTick = this::frame;
    private int finalTick;
    private int arrivals;

    /** It never falls, since a client that changes group gets one update out of step. */
    private int groups = 1;

    private int groupsLeft;

    public StateHost(Room room) {
        this.room = room;
        windowTicks = room.settings.get(Setting.LATE_WINDOW_TICKS);
        simulation = room.simulation;
        finalTick = simulation.tick();
        context = new SendContext(simulation, room.settings.get(Setting.SENDS_PER_SECOND));
        frames = new Frame[windowTicks + 1];
        outcomes = new TickOutcome[frames.length];
        for (int i = 0; i < frames.length; i++) {
            frames[i] = new Frame(room.rules);
            frames[i].sendsPerSecond =
                    BandDelay.matters(room.rules, context.sendsPerSecond) ? context.sendsPerSecond : 0;
            outcomes[i] = new TickOutcome();
        }
        // The first look at a big world is slow, so it is taken here and not in a tick.
        context.beginSend();
        simulation.store.checksum();
    }

    @Override
    public void settle() {
        settleUpTo(simulation.tick());
    }

    @Override
    public void advance() {
        followPeers();
        int firstChanged = Integer.MAX_VALUE;
        for (int i = 0; i < room.peers.size(); i++) {
            Peer peer = room.peers.get(i);
            peer.readInputs(finalTick);
            int changed = peer.inboxes().revise(finalTick, frameOfTick);
            peer.rewinds += changed == Integer.MAX_VALUE ? 0 : 1;
            firstChanged = Math.min(firstChanged, changed);
        }
        if (firstChanged <= simulation.tick()) {
            replayFrom(firstChanged);
        }
        while (simulation.tick() + 1 <= room.clockTicks()) {
            runTick();
        }
        if (room.standsStill()) {
            // No tick will push these out of the window, and nobody is here to send a late input for them.
            settle();
        }
    }

    @Override
    public void runTick() {
        room.fill(frame(simulation.tick() + 1));
        step();
        settleUpTo(simulation.tick() - windowTicks);
    }

    @Override
    public void send(double nowMs) {
        while (groupsLeft > 0) {
            betweenSends();
        }
        int ticksPerSend = room.rules.ticksPerSecond / context.sendsPerSecond;
        groups = Math.max(groups, Math.min(ticksPerSend, (followers.size() + GROUP_SIZE - 1) / GROUP_SIZE));
        groupsLeft = groups;
        context.byteCounts.beforeSend(room.peers, nowMs);
        context.beginSend();
        sendToNextGroup();
    }

    @Override
    public void betweenSends() {
        if (groupsLeft > 0) {
            context.lookAgain();
            sendToNextGroup();
        }
    }

    @Override
    public boolean waitsFor(Peer peer) {
        return false;
    }

    private void sendToNextGroup() {
        int group = groups - groupsLeft--;
        for (int i = 0; i < followers.size(); i++) {
            if (followers.get(i).number % groups == group) {
                sendTo(followers.get(i));
            }
        }
    }

    private void sendTo(Follower follower) {
        Peer peer = follower.peer;
        if (peer.hidden || peer.outdated) {
            follower.events.entries.clear();
        } else if (peer.isConnected() && room.isIn(peer)) {
            follower.updates.begin(
                    peer.inboxes().has(simulation.tick()) || !peer.inboxes().has(finalTick));
            peer.budgetBytesPerSecond = follower.updates.budget.perSecond();
            if (follower.events.write(block.reset(), finalTick)) {
                peer.stream(block);
            }
        }
        peer.connection.sendTicks();
    }

    private void settleUpTo(int tick) {
        while (finalTick < tick) {
            finalTick++;
            room.recorder.settle(finalTick, frame(finalTick), outcomes[finalTick % outcomes.length]);
        }
    }

    private void followPeers() {
        // Both lists are in order of arrival.
        for (int i = 0; i < followers.size(); ) {
            if (i < room.peers.size() && followers.get(i).peer == room.peers.get(i)) {
                i++;
            } else {
                followers.remove(i);
            }
        }
        while (followers.size() < room.peers.size()) {
            Peer peer = room.peers.get(followers.size());
            UpdateWriter updates = new UpdateWriter(
                    context, peer.party(), peer.connection, room.settings.get(Setting.BUDGET_BYTES_PER_SECOND));
            peer.connection.stateOut = updates;
            followers.add(new Follower(arrivals++, peer, updates, new EventFeed().countedIn(context.byteCounts)));
        }
    }

    private void replayFrom(int firstTick) {
        int tick = simulation.tick();
        simulation.history().rewind(firstTick - 1);
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).events.rewound(firstTick - 1);
        }
        while (simulation.tick() < tick) {
            step();
        }
    }

    private void step() {
        int tick = simulation.tick() + 1;
        simulation.step(frame(tick));
        outcomes[tick % outcomes.length].take(simulation);
        // Who hears an event is settled now, while the world is as it was then.
        EventLog events = simulation.events;
        for (int e = 0; e < events.size(); e++) {
            Data copy = null;
            int subject = events.subject(e);
            for (int i = 0; i < followers.size(); i++) {
                Follower follower = followers.get(i);
                if (follower.updates.interest.hears(subject, events.data(e))) {
                    copy = copy == null ? events.data(e).copy() : copy;
                    follower.events.entries.add(new EventFeed.Entry(
                            tick, subject, copy, Authority.isAbout(simulation.store, subject, follower.peer.party())));
                }
            }
        }
    }

    private Frame frame(int tick) {
        return frames[tick % frames.length];
    }
}
