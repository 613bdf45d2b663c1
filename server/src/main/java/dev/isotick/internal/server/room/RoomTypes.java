package dev.isotick.internal.server.room;

import dev.isotick.internal.server.limits.Refusal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What this server has. */
public final class RoomTypes {
    private final Map<String, RoomType> all = new LinkedHashMap<>();
    private final List<RoomType> offered;

    /** Takes those that it opens rooms of, and those whose saved rooms it only carries on. */
    public RoomTypes(List<? extends RoomType> offered, List<RoomType> retired) {
        this.offered = List.copyOf(offered);
        Stream.concat(offered.stream(), retired.stream()).forEach(type -> {
            if (all.put(type.id(), type) != null) {
                throw new IllegalArgumentException("two games have the id '" + type.id() + "'");
            }
        });
    }

    public Collection<RoomType> all() {
        return all.values();
    }

    public List<GameType> games() {
        return all.values().stream()
                .filter(GameType.class::isInstance)
                .map(GameType.class::cast)
                .toList();
    }

    public List<RoomType> offered() {
        return offered;
    }

    public Optional<RoomType> find(String id) {
        return Optional.ofNullable(all.get(id));
    }

    public Optional<RoomType> findOffered(String id) {
        return find(id).filter(offered::contains);
    }

    public RoomType getOffered(String id) {
        return findOffered(id)
                .orElseThrow(() -> new Refusal(
                        404,
                        "unknown-game",
                        "This server has no such game. It has "
                                + offered.stream().map(RoomType::id).collect(Collectors.joining(", ")) + "."));
    }
}
