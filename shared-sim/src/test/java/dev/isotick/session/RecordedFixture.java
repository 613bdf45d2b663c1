package dev.isotick.session;

import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;

/** A match of squares with a tape. */
abstract class RecordedFixture extends MatchFixture {
    MemorySink sink;
    Settings settings;

    void record(Settings.Builder wanted, int seed) {
        settings = wanted.build();
        sink = new MemorySink(game, settings);
        match = new TestMatch(room(), seed);
        host = match.host();
    }

    void record(Sync sync) {
        record(Settings.builder().sync(sync), 1);
    }

    Host.Builder room() {
        return Host.builder(game).settings(settings).recordTo(sink);
    }

    TestPlayer busy(String name, Conditions conditions) {
        return match.join(name, conditions).playWith(game.newBrain(name.hashCode()));
    }

    Playback playback(byte[] bytes) {
        return new Playback(Recording.read(bytes), new Simulation(game.rulebook(), 0));
    }
}
