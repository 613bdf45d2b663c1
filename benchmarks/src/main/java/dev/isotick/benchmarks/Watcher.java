package dev.isotick.benchmarks;

import dev.isotick.game.Sync;
import dev.isotick.math.Vec2;
import dev.isotick.session.Client;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** The one full client in a room, whose world shows whether the host's bytes mean what they should. */
final class Watcher {
    private static final double LEAST_UPDATED_SHARE = 0.95;

    final Client client;

    private final Drift game;
    private final Workload workload;
    private final String room;
    private final Map<Integer, Vec2> propPlaces = new HashMap<>();
    private Set<Pose> atStart = Set.of();
    private int startTick;
    private int propUpdates;

    /** The room goes by the name of the player in its first seat. */
    Watcher(Drift game, Workload workload, String room, Client client) {
        this.game = game;
        this.workload = workload;
        this.room = room;
        this.client = client;
    }

    void start() {
        atStart = poses(body -> true);
        startTick = client.confirmedTick();
        propUpdates = 0;
    }

    /** Call it after each poll. A host short of budget skips bodies, which would flatter its bytes, so this counts. */
    void look() {
        if (client.settings().sync() == Sync.STATE) {
            game.prop.forEach(client.world(), (world, prop) -> {
                Vec2 place = game.pos.get(world, prop);
                propUpdates += place.equals(propPlaces.put(prop, place)) ? 0 : 1;
            });
        }
    }

    /** Returns the poses that the host must have had lately: all but those that rest on a guess at someone's input. */
    Set<Pose> certainPoses() {
        World world = client.world();
        boolean othersAreNews = client.settings().sync() == Sync.STATE;
        return poses(body -> game.prop.contains(world, body)
                || (othersAreNews && world.owner(body).index() != client.seat()));
    }

    /** Returns what it can tell is wrong by itself. */
    List<String> faults() {
        List<String> faults = new ArrayList<>();
        Set<Pose> now = poses(body -> true);
        if (client.state() != Session.State.PLAYING) {
            faults.add(room + " is not being played: " + client.closure());
        }
        if (now.size() != workload.entities()) {
            faults.add(room + " shows " + now.size() + " of " + workload.entities() + " bodies");
        }
        if (!Collections.disjoint(now, atStart)) {
            faults.add(room + " shows a body that has not moved");
        }
        int sends = (client.confirmedTick() - startTick) * Drift.SENDS_PER_SECOND / Drift.TICKS_PER_SECOND;
        if (client.settings().sync() == Sync.STATE && propUpdates < LEAST_UPDATED_SHARE * sends * workload.props) {
            faults.add(room + " saw " + propUpdates + " of " + sends * workload.props + " updates to its props");
        }
        if (client.read(Meter.DESYNCS) > 0) {
            faults.add(room + " failed a checksum");
        }
        return faults;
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
