package dev.isotick.session;

import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Player;
import java.util.ArrayList;
import java.util.List;

/** A game of squares, and the short ways in which tests talk about it. */
abstract class MatchFixture {
    final Squares game = new Squares();
    final List<String> hostSignals = new ArrayList<>();
    TestMatch match;
    Host host;

    void open(Sync sync) {
        open(Settings.builder().sync(sync), 1);
    }

    void open(Settings.Builder settings, int seed) {
        hostSignals.clear();
        match = new TestMatch(Host.builder(game).settings(settings.build()), seed);
        host = match.host();
        host.listen(new HostJournal(hostSignals));
    }

    /** Joins, and plays until the lead has settled. */
    TestPlayer settled(int rttMs) {
        return settled(rttMs, new SessionListener() {});
    }

    TestPlayer settled(int rttMs, SessionListener listener) {
        TestPlayer player = match.join("p", new Conditions().rtt(rttMs), listener);
        player.afterEachFrame(player.client()::view);
        match.run(8);
        return player;
    }

    Player onHost(TestPlayer player) {
        return host.world().player(player.client().seat());
    }

    int hostX(TestPlayer player) {
        return game.pos.x(host.world(), game.square.ownedBy(onHost(player)));
    }

    double onHost(TestPlayer player, Meter meter) {
        return host.read(player.client().seat(), meter);
    }

    static double meter(TestPlayer player, Meter meter) {
        return player.client().read(meter);
    }
}
