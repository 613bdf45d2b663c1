package dev.isotick.benchmarks;

import dev.isotick.game.Sync;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.store.Layout;
import dev.isotick.session.Client;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/** The one full client in a room, whose world shows whether the host's bytes mean what they should. */
final class Watcher {
    private static final double LEAST_UPDATED_SHARE = 0.95;

    final Client client;

    private final Drift game;
    private final Workload workload;
    private final String room;
    private final int[] propPlaces;
    private Set<Pose> atStart = Set.of();
    private int lookedTick;
    private double propUpdatesDue;
    private int propUpdates;

    /** The room goes by the name of the player in its first seat. */
    Watcher(Drift game, Workload workload, String room, Client client) {
        this.game = game;
        this.workload = workload;
        this.room = room;
        this.client = client;
        propPlaces = new int[game.rulebook().layout.slots];
    }

    void start() {
        atStart = poses(body -> game.movers.contains(client.world(), body));
        propUpdatesDue = 0;
        propUpdates = 0;
    }

    /** Call it after each poll. A host short of budget skips bodies, which would flatter its bytes, so this counts. */
    void look() {
        if (client.settings().sync() != Sync.STATE || client.confirmedTick() == lookedTick) {
            return;
        }
        double sends = (client.confirmedTick() - lookedTick) * (double) Drift.SENDS_PER_SECOND / Drift.TICKS_PER_SECOND;
        lookedTick = client.confirmedTick();
        propUpdatesDue += sends * game.prop.count(client.world());
        game.prop.forEach(client.world(), (world, prop) -> {
            int place = Hash.add(game.pos.x(world, prop), game.pos.y(world, prop));
            propUpdates += place == propPlaces[Layout.slot(prop)] ? 0 : 1;
            propPlaces[Layout.slot(prop)] = place;
        });
    }

    int bodiesSeen() {
        return game.bodies.count(client.world());
    }

    /** Returns the poses that the host must have had lately: all but those that rest on a guess at someone's input. */
    Set<Pose> certainPoses() {
        World world = client.world();
        boolean othersAreNews = client.settings().sync() == Sync.STATE;
        return poses(body -> !game.avatar.contains(world, body)
                || (othersAreNews && world.owner(body).seat() != client.seat()));
    }

    /** Returns what it can tell is wrong by itself. */
    List<String> faults() {
        List<String> faults = new ArrayList<>();
        Set<Pose> now = poses(body -> true);
        if (client.state() != Session.State.PLAYING) {
            faults.add(room + " is not being played: " + client.closure());
        }
        if (now.size() < leastSeen()) {
            faults.add(room + " shows " + now.size() + " bodies, and should show " + leastSeen() + " or more");
        }
        if (!Collections.disjoint(now, atStart)) {
            faults.add(room + " shows a body that has not moved");
        }
        if (propUpdates < LEAST_UPDATED_SHARE * propUpdatesDue) {
            faults.add(room + " saw " + propUpdates + " of " + (int) propUpdatesDue + " updates to its props");
        }
        if (client.read(Meter.DESYNCS) > 0) {
            faults.add(room + " failed a checksum");
        }
        return faults;
    }

    /** A player in a corner sees a quarter of a circle, so a fifth of one leaves room for chance. */
    private int leastSeen() {
        double share = Math.PI * Math.pow((double) workload.sight() / workload.side(), 2) / 5;
        return (int) (workload.entities() * (workload.isScoped() ? share : 1));
    }

    private Set<Pose> poses(IntPredicate wanted) {
        Set<Pose> poses = new HashSet<>();
        game.bodies.forEach(client.world(), (world, body) -> {
            if (wanted.test(body)) {
                poses.add(Pose.of(game, room, world, body));
            }
        });
        return poses;
    }
}
