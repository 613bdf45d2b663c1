package dev.isotick.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Sync;
import dev.isotick.session.Host;
import dev.isotick.session.Meter;
import dev.isotick.transport.Transport;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LightClientTest {
    @ParameterizedTest
    @EnumSource(names = {"ROLLBACK", "STATE"})
    void itSendsAndIsSentAsMuchAsAFullClient(Sync sync) {
        VirtualRoom room = new VirtualRoom(Workload.ROOMS, sync, "rtt:50");
        List<Transport> full = room.links.subList(0, 1);
        Traffic before = Traffic.of(full, List.of());
        // A player's own turns cost them the most, and it takes a while for those to even out.
        Traffic all = room.measure(60);
        Traffic own = Traffic.of(full, List.of()).since(before);

        assertThat(all.downBytes() / room.links.size() / own.downBytes()).isCloseTo(1, within(0.03));
        assertThat(all.upBytes() / room.links.size() / own.upBytes()).isCloseTo(1, within(0.03));
    }

    @ParameterizedTest
    @EnumSource(names = {"ROLLBACK", "STATE"})
    void itsInputArrivesInTimeAndSteersItsBody(Sync sync) {
        VirtualRoom room = new VirtualRoom(Workload.ROOMS, sync, "rtt:50");
        Host host = room.match.host();
        double filled = host.read(1, Meter.FILLED_TICKS);
        Set<Integer> held = new HashSet<>();
        room.player.afterEachFrame(
                () -> held.add(room.probe.game.direction.get(host.world().player(1))));
        room.measure(5);

        assertThat(host.read(1, Meter.FILLED_TICKS)).isEqualTo(filled);
        assertThat(held).hasSizeGreaterThan(3);
    }
}
