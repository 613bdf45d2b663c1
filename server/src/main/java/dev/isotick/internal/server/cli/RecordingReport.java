package dev.isotick.internal.server.cli;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What {@code replay info} and {@code replay verify} say, line by line. */
public final class RecordingReport {
    private RecordingReport() {}

    public static void info(RecordingFile file, BiConsumer<String, String> line) {
        List<Recording> all = file.segments.all();
        Recording recording = file.segments.last();
        Header header = recording.header();
        line.accept("game", header.game() + ", " + rules(recording));
        line.accept("room", header.room());
        line.accept("started", header.startedAt());
        line.accept("sync", header.sync() + (header.hidden() ? ", with hidden fields" : ""));
        line.accept("ticks", span(all.get(0), recording));
        line.accept(
                "size",
                all.stream().mapToInt(Recording::soundBytes).sum() + " bytes, with "
                        + all.stream().mapToInt(each -> each.keyframes().size()).sum() + " keyframes");
        line.accept("state", file.flaw().isEmpty() ? "whole" : file.flaw());
        Recording.Ending ending = recording.ending();
        if (ending != null) {
            line.accept("ended", ending.reason() + (ending.detail().isEmpty() ? "" : ": " + ending.detail()));
        }
        file.segments.gaps().forEach(gap -> line.accept("gap", gap.words()));
        all.stream()
                .flatMap(each -> each.restarts().stream())
                .forEach(restart ->
                        line.accept("restart", "after tick " + restart.tick() + ", as epoch " + restart.epoch()));
        line.accept(
                "settings",
                header.settings().stream()
                        .map(entry -> entry.name() + "=" + entry.value())
                        .collect(Collectors.joining(" ")));
        header.options().forEach(option -> line.accept("option", option.name() + "=" + option.text()));
        for (Recording segment : all) {
            if (all.size() > 1) {
                line.accept("segment", "ticks " + span(segment, segment) + ", " + rules(segment));
            }
            try {
                line.accept(
                        "playable",
                        RecordingFile.isOfOtherCode(file.playback(segment))
                                ? "perhaps: it was made by other code"
                                : "yes");
            } catch (Malformed e) {
                line.accept("playable", "no: " + e.getMessage());
            }
        }
    }

    /** Runs all that these rules can, and throws {@link Malformed} if that is nothing, or is not sound, or a checksum fails. */
    public static void verify(RecordingFile file, Consumer<String> line) {
        List<String> unchecked = new ArrayList<>();
        for (Recording segment : file.segments.all()) {
            String why = verify(file, segment, line);
            if (why != null && file.segments.all().size() > 1) {
                line.accept("ticks " + span(segment, segment) + " were not checked: " + why);
            }
            Optional.ofNullable(why).ifPresent(unchecked::add);
        }
        if (unchecked.size() == file.segments.all().size()) {
            throw new Malformed(unchecked.get(unchecked.size() - 1));
        }
        file.segments.gaps().forEach(gap -> line.accept("it has a gap: " + gap.words()));
    }

    /** Returns why a segment cannot be checked, or null once it has been. */
    private static @Nullable String verify(RecordingFile file, Recording segment, Consumer<String> line) {
        Playback playback;
        try {
            playback = file.playback(segment);
        } catch (Malformed e) {
            return String.valueOf(e.getMessage());
        }
        boolean otherCode = RecordingFile.isOfOtherCode(playback);
        boolean threw = false;
        try {
            playback.verify();
        } catch (Malformed e) {
            // Rules that throw on a world which had already gone wrong are not the cause.
            if (playback.firstMismatch() < 0 && !otherCode) {
                throw e;
            }
            threw = true;
        }
        if (otherCode && (threw || playback.firstMismatch() >= 0)) {
            return "it was made by other code, " + rules(segment) + ", which these rules do not match";
        }
        if (playback.firstMismatch() >= 0) {
            throw new Malformed("the checksum of tick " + playback.firstMismatch()
                    + " is not the recorded one: the rules" + " have changed, or do not always give the same result");
        }
        line.accept("all " + playback.checked() + " checksums hold, over ticks " + span(segment, segment));
        line.accept(
                "the checksum of tick " + playback.tick() + " is " + Hash.hex(playback.simulation.store.checksum()));
        return null;
    }

    private static String rules(Recording segment) {
        int code = segment.keyframes().isEmpty() ? 0 : segment.buildInfo().code();
        return "version " + segment.header().version() + ", rules "
                + Hash.hex(segment.header().rules()) + (code == 0 ? "" : ", code " + Hash.hex(code));
    }

    private static String span(Recording first, Recording recording) {
        if (recording.keyframes().isEmpty()) {
            return "none";
        }
        int rate = recording.header().ticksPerSecond();
        int seconds = (recording.lastTick() - first.firstTick()) / rate;
        return String.format(
                Locale.ROOT,
                "%d to %d (%d:%02d at %d a second)",
                first.firstTick(),
                recording.lastTick(),
                seconds / 60,
                seconds % 60,
                rate);
    }
}
