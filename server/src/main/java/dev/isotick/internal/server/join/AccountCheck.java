package dev.isotick.internal.server.join;

import dev.isotick.game.Game;
import dev.isotick.host.Admission;
import dev.isotick.host.HostAccess;
import dev.isotick.host.JoinRequest;
import dev.isotick.internal.server.accounts.Bans;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.matchmaking.StoredAccounts;
import dev.isotick.internal.server.threads.HandlerPool;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.session.Arrival;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks the author's handler, makes a guest of whoever that gives no account, and then keeps the banned out. */
public final class AccountCheck implements Authoriser {
    private static final Logger LOG = LoggerFactory.getLogger(AccountCheck.class);

    private final @Nullable Admission admission;
    private final StoredAccounts accounts;
    private final Bans bans;
    private final HandlerPool handlers;
    private final Scheduler scheduler;

    public AccountCheck(
            @Nullable Admission admission, StoredAccounts accounts, Bans bans, Config config, Scheduler scheduler) {
        this.admission = admission;
        this.accounts = accounts;
        this.bans = bans;
        this.scheduler = scheduler;
        handlers = new HandlerPool(scheduler.pool("admit"), config.limits.admitSeconds);
    }

    @Override
    public CompletableFuture<Arrival> authorise(Visitor visitor, Game game, @Nullable String room, boolean opensRoom) {
        CompletableFuture<Optional<Arrival>> sent =
                room == null || visitor.transfer().isEmpty()
                        ? CompletableFuture.completedFuture(Optional.empty())
                        : scheduler.callStore(() -> Transfer.take(accounts.database(), visitor.transfer(), room, game));
        return sent.thenCompose(arrival -> arrival.isPresent()
                ? scheduler.callStore(() -> checked(arrival.get(), "", visitor, room))
                : ask(visitor, game, room, opensRoom)
                        .thenCompose(admitted ->
                                scheduler.callStore(() -> checked(admitted, visitor.guest(), visitor, room))));
    }

    @Override
    public CompletableFuture<?> checkRoom(Visitor visitor, Arrival arrival, String room) {
        return scheduler.callStore(() -> checkBans(arrival, visitor.guest(), visitor, room));
    }

    private CompletableFuture<Arrival> ask(Visitor visitor, Game game, @Nullable String room, boolean opensRoom) {
        JoinRequest request = HostAccess.newJoinRequest(
                game,
                room,
                opensRoom,
                visitor.name(),
                visitor.players(),
                visitor.credential(),
                visitor.address(),
                visitor.headers(),
                visitor.guest(),
                accounts);
        Admission handler = admission;
        return handler == null
                ? CompletableFuture.completedFuture(request.arrival())
                : handlers.answer(
                        "the admit handler",
                        () -> handler.admit(request),
                        new Refusal(503, "admit-slow", "The server could not check your account in time. Try again."),
                        new Refusal(503, "admit-failed", "The server could not check your account. Try again."));
    }

    private Arrival checked(Arrival admitted, String guest, Visitor visitor, @Nullable String room) throws IOException {
        Arrival arrival = admitted.account().isEmpty() && !guest.isEmpty() ? admitted.account(guest) : admitted;
        checkBans(arrival, guest, visitor, room);
        if (!guest.isEmpty()) {
            try {
                accounts.database()
                        .update(transaction -> accounts.store().visit(transaction, guest, arrival.account()));
            } catch (IOException e) {
                LOG.debug("a guest's visit was not noted. Their next will be.", e);
            }
        }
        return arrival;
    }

    /** To sign in is no way round a guest's ban. */
    private Arrival checkBans(Arrival arrival, String guest, Visitor visitor, @Nullable String room)
            throws IOException {
        List<String> ids = Stream.of(arrival.account(), guest)
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
        accounts.database().update(transaction -> bans.check(transaction, room, ids, visitor.address()));
        return arrival;
    }
}
