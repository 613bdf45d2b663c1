package dev.isotick.host;

import dev.isotick.game.Game;
import java.io.IOException;
import java.util.function.Consumer;

/** What the server keeps for accounts, the same on every node. Its methods wait for the database, so no room's thread may call them. */
public interface Accounts {
    /** Returns a copy of an account's data, which is empty if it has none. */
    AccountData data(String account) throws IOException;

    /** Changes an account's data. If another change gets in first, this one is run again. From a result, use {@link Result#update}. */
    void update(String account, Consumer<AccountData> change) throws IOException;

    /** Returns an account's rating in a queue; 1,500 before its first match. */
    int rating(String account, Game game, String queue) throws IOException;

    /** Returns all that is kept for an account, as JSON. */
    String export(String account) throws IOException;

    /** Deletes all that, and takes it out of its party, its queue and the leaderboards. A ban stays until it ends. */
    void delete(String account) throws IOException;
}
