package dev.isotick.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.host.Accounts;
import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.PublicUrls;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.node.Node;
import dev.isotick.internal.server.store.RoomSpec;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** A server that has started. Its methods wait for rooms and other nodes, so a room's own thread may call only {@code move}. */
public final class RunningServer implements AutoCloseable {
    private static final String ROOMS = "/admin/api/rooms";

    private final Node node;

    RunningServer(Node node) {
        this.node = node;
    }

    /** Returns the address that it listens on, with the port that it got. It ends in a slash. */
    public URI address() {
        return node.localUrl();
    }

    /**
     * Opens a room, without asking the admit handler. In a cluster it goes to the least loaded node, whichever this is.
     *
     *
     * @throws IllegalArgumentException if the server has no such game, or the game cannot have such a room
     * @throws IOException if it cannot be opened just now, with words that say why
     */
    public OpenRoom openRoom(NewRoom room) throws IOException {
        return new OpenRoom(await(() -> node.calls.post(ROOMS, room.toRequest())));
    }

    /** Returns the link that leads a player into a room. */
    public URI invite(OpenRoom room) {
        PublicUrls urls = new PublicUrls(node.config, Addresses::ofThisMachine, this::address);
        ObjectNode reply = HttpAnswer.JSON.createObjectNode().put("game", room.game());
        return URI.create(urls.invite(HttpCall.own(address(), "GET", "/", new byte[0]), room.id(), reply)
                .path("invite")
                .asText());
    }

    /** Returns every room, private ones too; in a cluster, those of every node that answers. */
    public List<OpenRoom> rooms() throws IOException {
        return await(() -> node.calls.get(ROOMS))
                .valueStream()
                .map(OpenRoom::new)
                .toList();
    }

    /**
     * Opens a room, and sends the people in some seats of another on to it with their names, accounts and profiles, as those
     * are now. A private one admits only them. It does not wait, so a listener may call it.
     *
     * @return what completes once they have been told, or fails with words that say why nobody was. That is logged too.
     */
    public CompletableFuture<OpenRoom> move(String fromRoom, List<Integer> seats, NewRoom to) {
        return move(fromRoom, Map.of("seats", seats, "newRoom", to.toRequest()));
    }

    /** Does the same for a room of the same game that is open, by its id. */
    public CompletableFuture<OpenRoom> move(String fromRoom, List<Integer> seats, String toRoom) {
        return move(fromRoom, Map.of("seats", seats, "to", toRoom));
    }

    /** Returns what it keeps for accounts. */
    public Accounts accounts() {
        return node.players.accounts();
    }

    /** Keeps somebody out until the ban ends, removes them from the rooms that it covers, and returns its id. */
    public String ban(Ban ban) throws IOException {
        return await(() -> node.calls.post("/admin/api/bans", ban.request))
                .path("id")
                .asText();
    }

    /** Ends a ban early, and returns whether there was one with that id. */
    public boolean liftBan(String id) throws IOException {
        return node.players.bans().lift(id);
    }
    /** Saves the rooms, tells their players, and stops. It returns when the port and the data directory are free. */
    @Override
    public void close() {
        node.close();
    }

    private CompletableFuture<OpenRoom> move(String fromRoom, Map<String, Object> request) {
        return node.calls
                .post(ROOMS + "/" + fromRoom + "/move", request)
                .thenApply(OpenRoom::new)
                .whenComplete((room, failure) -> {
                    if (failure != null) {
                        LoggerFactory.getLogger(RunningServer.class)
                                .warn(
                                        "room {}: nobody was moved: {}",
                                        RoomSpec.shortened(fromRoom),
                                        Refusal.causeOf(failure).getMessage());
                    }
                });
    }

    private JsonNode await(Supplier<CompletableFuture<JsonNode>> call) throws IOException {
        if (node.whenClosed().isDone()) {
            throw new IOException("the server has stopped");
        }
        try {
            return call.get().join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Refusal refusal && refusal.status() < 500) {
                throw new IllegalArgumentException(refusal.getMessage(), refusal);
            }
            throw new IOException(Refusal.causeOf(e).getMessage(), e);
        }
    }
}
