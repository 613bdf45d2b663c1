package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.AddressBlock;
import dev.isotick.internal.server.node.AuthorCode;
import dev.isotick.internal.server.node.Node;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.session.Host;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Field case H2. */
class AbandonedRoomsIT {
    private static final int ROOMS = 1000;

    @Test
    void aThousandRoomsThatNobodyEntersLeaveNothingBehind(@TempDir Path data) throws Exception {
        Game game = ServiceLoader.load(Game.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(each -> each.id().equals("arena"))
                .findFirst()
                .orElseThrow();
        Settings brief =
                game.settings().toBuilder().set(Setting.EMPTY_ROOM_SECONDS, 2).build();
        Config config = Config.of(
                "port",
                "0",
                "data-dir",
                data.toString(),
                "max-rooms",
                String.valueOf(ROOMS),
                "max-busy-percent",
                "100");
        List<WeakReference<Host>> hosts = new CopyOnWriteArrayList<>();
        try (Node node =
                Node.start(List.of(game), config, AuthorCode.onRoom(host -> hosts.add(new WeakReference<>(host))))) {
            RoomType type = node.rooms.types.getOffered(game.id());
            // The second round fits only if the first gave back all its space.
            for (int round = 0; round < 2; round++) {
                for (int i = 0; i < ROOMS; i++) {
                    node.rooms
                            .open(type, type.describe(brief, game.options(), i % 2 == 0), AddressBlock.SERVER, false)
                            .wake()
                            .join();
                }

                Patience.until(
                        () -> "the rooms to close", () -> node.rooms.all().isEmpty() && node.threads.busyRooms() == 0);
                Patience.until(() -> "their memory to be free", () -> {
                    System.gc();
                    return hosts.stream().allMatch(host -> host.refersTo(null));
                });
            }
            assertThat(hosts).hasSize(2 * ROOMS);
        }
    }
}
