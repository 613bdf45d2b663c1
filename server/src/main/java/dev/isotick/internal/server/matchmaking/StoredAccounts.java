package dev.isotick.internal.server.matchmaking;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.MatchQueue;
import dev.isotick.host.AccountData;
import dev.isotick.host.Accounts;
import dev.isotick.host.HostAccess;
import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.accounts.SavedAccount;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.http.HttpAnswer;
import java.io.IOException;
import java.util.function.Consumer;

/** The accounts as an author's code sees them. */
public record StoredAccounts(Database database, AccountStore store, PlayerSteps steps) implements Accounts {
    @Override
    public AccountData data(String account) throws IOException {
        return HostAccess.newAccountData(saved(account).data());
    }

    @Override
    public void update(String account, Consumer<AccountData> change) throws IOException {
        if (account.isEmpty()) {
            throw new IllegalArgumentException("there is no account to update: its id is empty");
        }
        database.update(transaction -> store.update(transaction, account, change));
    }

    @Override
    public int rating(String account, Game game, String queue) throws IOException {
        MatchQueue rules = GameAccess.queues(game).get(queue);
        if (rules == null) {
            throw new IllegalArgumentException("'" + game.id() + "' has no queue '" + queue + "'");
        }
        return saved(account).rating(new GameQueue(game, queue, rules).id()).points();
    }

    @Override
    public String export(String account) throws IOException {
        return database.transact(transaction -> {
            SavedAccount saved = store.get(transaction, account);
            ObjectNode json =
                    HttpAnswer.JSON.createObjectNode().put("account", account).put("name", saved.name());
            ObjectNode ratings = json.putObject("ratings");
            saved.ratings()
                    .forEach((board, rating) -> ratings.putObject(board)
                            .put("rating", rating.points())
                            .put("mean", rating.mean())
                            .put("deviation", rating.deviation()));
            json.putPOJO("data", saved.data()).putPOJO("status", steps.status(transaction, account));
            return HttpAnswer.JSON.writeValueAsString(json);
        });
    }

    @Override
    public void delete(String account) throws IOException {
        steps.delete(account);
    }

    private SavedAccount saved(String account) throws IOException {
        return database.transact(transaction -> store.get(transaction, account));
    }
}
