package dev.isotick.session;

import dev.isotick.game.Game;
import dev.isotick.game.Settings;
import dev.isotick.internal.Internal;
import dev.isotick.internal.client.view.Stage;
import dev.isotick.internal.debug.Corruption;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.host.room.RoomLimits;
import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.recording.RecordingSink;
import dev.isotick.internal.rules.Identity;
import dev.isotick.transport.Closure;
import dev.isotick.world.Data;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the engine's other packages may use of this one, and games may not. */
@Internal
public final class SessionAccess {
    private SessionAccess() {}

    public static Identity identity(Arrival arrival) {
        return arrival.identity();
    }

    public static int playerCount(Arrival arrival) {
        return arrival.playerCount();
    }

    public static @Nullable Corruption corrupt(Client client) {
        return client.corrupt();
    }

    public static DesyncReport newDesyncReport(
            int seat, int tick, String platform, List<DesyncReport.Difference> fields, String note) {
        return new DesyncReport(seat, tick, platform, fields, note);
    }

    public static boolean dismiss(Host host, int seat, Closure why) {
        return host.dismiss(seat, why);
    }

    public static long estimatedBytes(Game game, Settings settings) {
        return Host.estimatedBytes(game, settings);
    }

    public static boolean holdsSeatFor(Host host, String token) {
        return host.holdsSeatFor(token);
    }

    public static boolean isIdle(Host host) {
        return host.isIdle();
    }

    public static int spawnMisses(Host host) {
        return host.spawnMisses();
    }

    public static Host.Builder guardSecrets(Host.Builder builder) {
        return builder.guardSecrets();
    }

    public static Host.Builder limits(Host.Builder builder, RoomLimits newLimits) {
        return builder.limits(newLimits);
    }

    public static Host.Builder plan(Host.Builder builder, List<PlannedSeat> seats) {
        return builder.plan(seats);
    }

    public static Host.Builder recordTo(Host.Builder builder, RecordingSink newSink) {
        return builder.recordTo(newSink);
    }

    public static Host.Builder takeUp(Host.Builder builder, Origin saved) {
        return builder.takeUp(saved);
    }

    public static Reported newReported(int tick, int index, Data data, Map<Integer, String> accounts) {
        return new Reported(tick, index, data, accounts);
    }

    public static Map<Integer, String> accounts(Reported reported) {
        return reported.accounts();
    }

    public static Stage stage(Session session) {
        return session.stage();
    }
}
