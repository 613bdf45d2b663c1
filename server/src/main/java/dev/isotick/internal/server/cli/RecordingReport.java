package dev.isotick.internal.server.cli;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.recording.Gap;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What {@code replay info} and {@code replay verify} say, line by line. */
public final class RecordingReport {
    private RecordingReport() {}

    public static void info(RecordingFile file, BiConsumer<String, String> line) {
        Recording recording = file.recording;
        Header header = recording.header();
        line.accept("game", header.game() + ", version " + header.version() + ", rules " + Hash.hex(header.rules()));
        line.accept("room", header.room());
        line.accept("started", header.startedAt());
        line.accept("sync", header.sync() + (header.hidden() ? ", with hidden fields" : ""));
        line.accept("ticks", span(recording));
        line.accept(
                "size",
                recording.soundBytes() + " bytes, with " + recording.keyframes().size() + " keyframes");
        line.accept("state", file.flaw().isEmpty() ? "whole" : file.flaw());
        Recording.Ending ending = recording.ending();
        if (ending != null) {
            line.accept("ended", ending.reason() + (ending.detail().isEmpty() ? "" : ": " + ending.detail()));
        }
        Gap.allIn(recording).forEach(gap -> line.accept("gap", gap.words()));
        recording
                .restarts()
                .forEach(restart ->
                        line.accept("restart", "after tick " + restart.tick() + ", as epoch " + restart.epoch()));
        line.accept(
                "settings",
                header.settings().stream()
                        .map(entry -> entry.name() + "=" + entry.value())
                        .collect(Collectors.joining(" ")));
        header.options().forEach(option -> line.accept("option", option.name() + "=" + option.text()));
        try {
            file.playback();
            line.accept("playable", "yes");
        } catch (Malformed e) {
            line.accept("playable", "no: " + e.getMessage());
        }
    }

    /** Runs it all, and throws {@link Malformed} unless it is sound and every checksum holds. */
    public static void verify(RecordingFile file, Consumer<String> line) {
        Playback playback = file.playback();
        Recording recording = file.recording;
        try {
            playback.verify();
        } catch (Malformed e) {
            // Rules that throw on a world which had already gone wrong are not the cause.
            if (playback.firstMismatch() < 0) {
                throw e;
            }
        }
        if (playback.firstMismatch() >= 0) {
            throw new Malformed(
                    "the checksum of tick " + playback.firstMismatch() + " is not the recorded one: the rules"
                            + " have changed without a new version, or do not always give the same result");
        }
        line.accept("all " + playback.checked() + " checksums hold, over ticks " + span(recording));
        line.accept(
                "the checksum of tick " + playback.tick() + " is " + Hash.hex(playback.simulation.store.checksum()));
        Gap.allIn(recording).forEach(gap -> line.accept("it has a gap: " + gap.words()));
    }

    private static String span(Recording recording) {
        if (recording.keyframes().isEmpty()) {
            return "none";
        }
        int rate = recording.header().ticksPerSecond();
        int seconds = (recording.lastTick() - recording.firstTick()) / rate;
        return String.format(
                Locale.ROOT,
                "%d to %d (%d:%02d at %d a second)",
                recording.firstTick(),
                recording.lastTick(),
                seconds / 60,
                seconds % 60,
                rate);
    }
}
