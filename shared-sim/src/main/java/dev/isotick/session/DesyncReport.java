package dev.isotick.session;

import java.util.ArrayList;
import java.util.List;

/**
 * Where one client's world first differed from the host's. What the client holds is its own word, and may be a lie.
 *
 * <p>It has the first 16 fields, in 4 KB. An entity that only one side has counts as one field, {@code $id}. The host
 * has at least the last 10 s at hand, and waits 10 s for the client's answer. If its own replay differs from its first
 * run, the note blames the rules, and no field is named. While four searches wait in a room, other desyncs are repaired
 * and counted, with no report. There are none in {@code state} mode, where the host corrects clients all the time.
 */
public final class DesyncReport {
    /**
     * One field that differed. Each value is written as JSON.
     *
     * @param prefab the entity's prefab, or {@code world} or {@code player}
     */
    public record Difference(int entity, String prefab, String component, String field, String host, String client) {}

    private final int seat;
    private final int tick;
    private final String platform;
    private final List<Difference> fields;
    private final String note;

    DesyncReport(int seat, int tick, String platform, List<Difference> fields, String note) {
        this.seat = seat;
        this.tick = tick;
        this.platform = platform;
        this.fields = fields;
        this.note = note;
    }

    /** Returns the client's seat, or -1 for a spectator. */
    public int seat() {
        return seat;
    }

    /** Returns the first tick whose state was wrong. */
    public int tick() {
        return tick;
    }

    /** Returns what the client says it runs on, such as a browser's user agent. */
    public String platform() {
        return platform;
    }

    /** Returns a new list of the first fields that differed on that tick. */
    public List<Difference> fields() {
        return new ArrayList<>(fields);
    }

    /** Returns why the report is incomplete, or nothing if it is whole. */
    public String note() {
        return note;
    }
}
