package dev.isotick.internal.server.matchmaking;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a player is told of themselves. It has nobody's account in it.
 *
 * @param state {@code none}, {@code waiting} or {@code matched}
 * @param id their ticket's
 * @param code their party's
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record PlayerStatus(
        String state,
        @Nullable String id,
        @Nullable String game,
        @Nullable String queue,
        @Nullable Long waitedSeconds,
        @Nullable String room,
        @Nullable Integer team,
        @Nullable String code,
        List<Shown> members,
        @Nullable String notice) {
    /** A member of their party. */
    public record Shown(String name, boolean leader, boolean you) {}
}
