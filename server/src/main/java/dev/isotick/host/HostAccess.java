package dev.isotick.host;

import dev.isotick.game.Game;
import dev.isotick.internal.Internal;
import dev.isotick.session.Reported;
import java.net.InetAddress;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the engine's other packages may use of this one, and games may not. */
@Internal
public final class HostAccess {
    private HostAccess() {}

    public static AccountData newAccountData(Map<String, String> values) {
        return new AccountData(values);
    }

    public static JoinRequest newJoinRequest(
            Game game,
            @Nullable String room,
            boolean opensRoom,
            String name,
            int players,
            @Nullable String credential,
            InetAddress address,
            Function<String, @Nullable String> headers,
            String guest,
            Accounts accounts) {
        return new JoinRequest(game, room, opensRoom, name, players, credential, address, headers, guest, accounts);
    }

    public static Result newResult(String room, Reported report, Result.Updater updater) {
        return new Result(room, report, updater);
    }
}
