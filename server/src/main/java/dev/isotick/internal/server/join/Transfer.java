package dev.isotick.internal.server.join;

import dev.isotick.game.Game;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.host.room.SavedProfile;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.database.Transaction;
import dev.isotick.internal.server.ids.RandomIds;
import dev.isotick.session.Arrival;
import dev.isotick.session.SessionAccess;
import dev.isotick.world.Data;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;

/**
 * A player on their way from one room to another. It waits in the database, so the player cannot change it, and is good once,
 * so they cannot spend what its profile holds twice.
 *
 * @param profile a {@link SavedProfile} in Base64, or nothing
 */
public record Transfer(String room, String account, String name, int players, String profile) {
    private static final Duration LIFE = Duration.ofMinutes(10);

    /** Stores a player, and returns the key that they must show. */
    public static String put(Transaction transaction, String room, Arrival arrival) throws IOException {
        Data profile = SessionAccess.identity(arrival).profile();
        BitWriter out = new BitWriter();
        if (profile != null) {
            SavedProfile.write(out, profile);
        }
        String key = RandomIds.token();
        String saved = Base64.getEncoder().encodeToString(out.toBytes());
        transaction.put(
                "transfer/" + key,
                new Transfer(room, arrival.account(), arrival.name(), SessionAccess.playerCount(arrival), saved),
                LIFE);
        return key;
    }

    static Optional<Arrival> take(Database database, String key, String room, Game game) throws IOException {
        return database.transact(transaction -> {
            Optional<Transfer> found =
                    transaction.get("transfer/" + key, Transfer.class).filter(each -> each.room.equals(room));
            found.ifPresent(taken -> transaction.remove("transfer/" + key));
            return found.map(taken -> taken.arrival(game));
        });
    }

    private Arrival arrival(Game game) {
        Arrival arrival = Arrival.of(name).players(players).account(account);
        return profile.isEmpty()
                ? arrival
                : arrival.profile(SavedProfile.read(
                        BitReader.of(Base64.getDecoder().decode(profile)), game.rulebook().seating.profile));
    }
}
