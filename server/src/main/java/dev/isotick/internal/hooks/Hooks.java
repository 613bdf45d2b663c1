package dev.isotick.internal.hooks;

import dev.isotick.host.Admission;
import dev.isotick.host.ResultHandler;
import dev.isotick.session.Host;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The code that an author has given the server. */
public record Hooks(
        Consumer<Host> onRoom,
        @Nullable Admission admission,
        @Nullable ResultHandler results,
        List<OwnRoute> routes) {
    public static final Hooks NONE = onRoom(host -> {});

    public static Hooks onRoom(Consumer<Host> onRoom) {
        return new Hooks(onRoom, null, null, List.of());
    }
}
