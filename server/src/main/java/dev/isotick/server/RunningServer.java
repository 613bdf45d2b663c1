package dev.isotick.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.PublicUrls;
import dev.isotick.internal.server.node.Node;
import java.io.IOException;
import java.net.URI;
import java.util.List;

/** A server that has started. Any thread may use it but a room's own, since its methods wait for rooms and other nodes. */
public final class RunningServer implements AutoCloseable {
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
        return new OpenRoom(call("POST", HttpAnswer.json(room.toRequest()).body()));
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
        return call("GET", new byte[0]).valueStream().map(OpenRoom::new).toList();
    }

    /** Saves the rooms, tells their players, and stops. It returns when the port and the data directory are free. */
    @Override
    public void close() {
        node.close();
    }

    private JsonNode call(String method, byte[] body) throws IOException {
        if (node.whenClosed().isDone()) {
            throw new IOException("the server has stopped");
        }
        HttpAnswer answer = node.routes
                .answer(HttpCall.own(address(), method, "/admin/api/rooms", body))
                .join();
        String words = answer.parse().path("message").asText();
        if (answer.status() >= 500) {
            throw new IOException(words);
        }
        if (answer.status() >= 400) {
            throw new IllegalArgumentException(words);
        }
        return answer.parse();
    }
}
