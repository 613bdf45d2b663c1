package dev.isotick.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Sync;
import dev.isotick.session.Host;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.SimulatedLink;
import dev.isotick.transport.Transport;
import java.util.ArrayList;
import java.util.List;

/** One room of a workload on the virtual clock, seated as the benchmark seats it. */
final class VirtualRoom {
    static final int SEED = 1;

    final Probe probe;
    final TestMatch match;
    final TestPlayer player;
    final Watcher watcher;
    final List<Transport> links = new ArrayList<>();
    final List<LightClient> lights = new ArrayList<>();

    private final boolean losesPackets;
    private final int bodies;

    VirtualRoom(Workload workload, Sync sync, String conditions) {
        losesPackets = conditions.contains("loss");
        bodies = workload.entities();
        probe = new Probe(workload);
        match = new TestMatch(
                Host.builder(probe.game)
                        .settings(probe.game.settings().toBuilder().sync(sync).build()),
                SEED);
        Drift game = probe.game;
        player = match.join("room", Conditions.parse(conditions));
        Steering own = new Steering(game, 0);
        player.playWith((world, me, pad) -> own.frame(pad));
        watcher = new Watcher(game, workload, "room", player.client());
        player.afterEachFrame(watcher::look);
        links.add(player.link());
        for (int seat = 1; seat < workload.players(); seat++) {
            InProcessTransport wire = new InProcessTransport();
            match.host().accept(wire.otherEnd());
            Transport link = new SimulatedLink(wire, Conditions.parse(conditions), seat);
            LightClient light =
                    new LightClient(game, link, match.host().reserve("Bot").ticket());
            Steering steering = new Steering(game, seat);
            player.afterEachFrame(() -> {
                steering.frame(light.pad);
                light.poll(match.nowMs());
            });
            links.add(link);
            lights.add(light);
        }
        match.run(2);
    }

    Traffic measure(double seconds) {
        watcher.start();
        Traffic before = Traffic.of(links, lights);
        match.run(seconds);
        Traffic traffic = Traffic.of(links, lights).since(before);

        if (losesPackets) {
            // Updates go missing, and others are repeated, so only who is still playing can be checked.
            assertThat(lights).allMatch(light -> light.closure() == null);
            assertThat(watcher.bodiesSeen()).isEqualTo(bodies);
        } else {
            assertThat(watcher.faults()).isEmpty();
            assertThat(traffic.updates() / seconds / lights.size()).isCloseTo(Drift.SENDS_PER_SECOND, within(1.0));
            assertThat(traffic.inputPackets() / seconds / lights.size())
                    .isCloseTo(Drift.INPUTS_PER_SECOND, within(1.0));
        }
        return traffic;
    }
}
