package dev.isotick.internal.server.node;

import dev.isotick.host.Admission;
import dev.isotick.host.ResultHandler;
import dev.isotick.internal.server.routes.AuthorRoute;
import dev.isotick.session.Host;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What an author has given the server, beside their games.
 *
 * @param relay whether it has relay rooms, unless its operator says
 */
public record AuthorCode(
        Consumer<Host> onRoom,
        @Nullable Admission admission,
        @Nullable ResultHandler results,
        List<AuthorRoute> routes,
        boolean relay,
        Consumer<Node> onStart) {
    public static final AuthorCode NONE = onRoom(host -> {});

    public static AuthorCode onRoom(Consumer<Host> onRoom) {
        return new AuthorCode(onRoom, null, null, List.of(), false, node -> {});
    }
}
