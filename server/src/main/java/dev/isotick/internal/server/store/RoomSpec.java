package dev.isotick.internal.server.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.server.ids.RandomIds;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * What a room is, which only new rules change. With its guests and its recording, it is all that another process needs.
 *
 * @param rules the hash of its game's rules, as a recording has it
 * @param settings by name, so that a later release can add its own
 * @param options the game's own, as they would be typed
 * @param startedAt in ISO 8601
 * @param code the hash of its rules' code, or 0 if that is not known
 * @param deployedMs when its cluster first had those rules
 * @param plan whom each seat is for, or nothing if it takes anybody
 */
public record RoomSpec(
        String id,
        String game,
        int rules,
        String sync,
        Map<String, Integer> settings,
        Map<String, String> options,
        boolean listed,
        String startedAt,
        int code,
        long deployedMs,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<PlannedSeat> plan) {
    private static final Pattern ID = Pattern.compile("[0-9a-z]{1,32}");

    private static final int LOGGED_LENGTH = 3;

    public RoomSpec {
        if (!isId(id)) {
            throw new IllegalArgumentException("a room's id must be letters and digits");
        }
        Objects.requireNonNull(game, "a room's game is missing");
        Objects.requireNonNull(sync, "a room's mode is missing");
        Objects.requireNonNull(startedAt, "a room's start is missing");
        settings = Map.copyOf(settings);
        options = Map.copyOf(options);
        plan = List.copyOf(plan);
    }

    /** Describes a room that could be opened, with {@link #newRoom}. */
    public static RoomSpec unopened(
            String game,
            int rules,
            String sync,
            Map<String, Integer> settings,
            Map<String, String> options,
            boolean listed) {
        return new RoomSpec("0", game, rules, sync, settings, options, listed, "", 0, 0, List.of());
    }

    /** Returns whether a text could be a room's id, and so is safe in a file's name or a key. */
    public static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    /** Returns as much of an id as helps an operator to find its room, and too little to join it by. */
    public static String shortened(String id) {
        return id.substring(0, Math.min(id.length(), LOGGED_LENGTH)) + "*";
    }

    /** Returns its name in the log. A private room's id is all that it takes to join. */
    public String label() {
        return listed ? id : shortened(id);
    }

    /** Returns the same under a new id, starting now. */
    public RoomSpec newRoom() {
        String now = Instant.now().truncatedTo(ChronoUnit.MILLIS).toString();
        return new RoomSpec(
                RandomIds.room(), game, rules, sync, settings, options, listed, now, code, deployedMs, plan);
    }

    /** Returns the same under some rules. */
    public RoomSpec under(int newRules, int newCode, long newDeployedMs) {
        return new RoomSpec(
                id, game, newRules, sync, settings, options, listed, startedAt, newCode, newDeployedMs, plan);
    }

    /** Returns the same with other choices. */
    public RoomSpec with(String newSync, Map<String, Integer> newSettings, Map<String, String> newOptions) {
        return new RoomSpec(
                id, game, rules, newSync, newSettings, newOptions, listed, startedAt, code, deployedMs, plan);
    }

    /** Returns the same for named arrivals. */
    public RoomSpec planned(List<PlannedSeat> seats) {
        return new RoomSpec(id, game, rules, sync, settings, options, listed, startedAt, code, deployedMs, seats);
    }
    /** Returns whether it is under some rules. A room of 0.1.0 does not know their code. */
    public boolean isUnder(int otherRules, int otherCode) {
        return rules == otherRules && (code == otherCode || code == 0);
    }
}
