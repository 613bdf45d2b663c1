package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.host.DeniedException;
import dev.isotick.host.Reply;
import dev.isotick.host.Route;
import dev.isotick.internal.server.routes.AuthorRoute;
import dev.isotick.server.Server;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuthorRoutesIT {
    private final CountDownLatch never = new CountDownLatch(1);

    @Test
    void aRouteGetsTheRequestAndItsReplyGoesOutAsItIs() {
        Route echo = request -> Reply.json(List.of(
                        request.pathPart("id"),
                        request.query("id"),
                        request.header("X-Hat"),
                        request.text(),
                        request.address().getHostAddress()))
                .status(201)
                .header("Set-Cookie", "a=1")
                .header("Set-Cookie", "b=2");
        try (TestNode server = serve(
                "60",
                new AuthorRoute("PUT", "/players/{id}", echo),
                new AuthorRoute("GET", "/login", request -> Reply.redirect("/?game=dots")))) {
            TestNode.Reply reply = server.send(
                    "PUT",
                    "/players/ada%20l?id=7",
                    HttpRequest.BodyPublishers.ofString("héllo"),
                    "X-Hat",
                    "red",
                    "Origin",
                    TestNode.FRIENDLY_ORIGIN);

            assertThat(reply.status()).isEqualTo(201);
            assertThat(reply.text()).isEqualTo("[\"ada l\",\"7\",\"red\",\"héllo\",\"127.0.0.1\"]");
            assertThat(reply.response().headers().allValues("Set-Cookie")).containsExactly("a=1", "b=2");
            assertThat(reply.header("Access-Control-Allow-Origin")).isEqualTo(TestNode.FRIENDLY_ORIGIN);
            assertThat(server.get("/login").header("Location")).isEqualTo("/?game=dots");
            server.get("/players/ada").isRefusal(405, "wrong-method", "method");
            server.send("PUT", "/players/ada", HttpRequest.BodyPublishers.ofByteArray(new byte[20_000]))
                    .isRefusal(413, "too-large", "16384");
            server.get("/login", "Origin", "https://other.example")
                    .isRefusal(403, "origin-not-allowed", "--allow-origin");
        }
    }

    @Test
    void oneThatDeniesOrFailsTellsTheSenderOnlyWhatItShould() {
        Route route = request -> switch (request.pathPart("how")) {
            case "deny" -> throw new DeniedException("Members only.");
            case "split" -> Reply.redirect("/\r\nSet-Cookie: stolen");
            default -> throw new IOException("password=hunter2");
        };
        try (TestNode server = serve("60", new AuthorRoute("GET", "/fail/{how}", route))) {
            server.get("/fail/deny").isRefusal(403, "denied", "Members only.");
            server.get("/fail/split").isRefusal(500, "internal", "hit an error");
            assertThat(server.get("/fail/throw").text()).contains("internal").doesNotContain("hunter2");
        }
    }

    @Test
    void oneThatHangsIsGivenUpOn() {
        Route hang = request -> {
            never.await();
            return Reply.text("late");
        };
        try (TestNode server = serve("1", new AuthorRoute("GET", "/hang", hang))) {
            server.get("/hang").isRefusal(503, "route-slow", "in time");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /api/scores, the server's own",
        "GET, /replay, the server's own",
        "GET, /{any}, not a route's path",
        "GET, scores, not a route's path",
        "GET, /, not a route's path",
        "get, /scores, must be one of",
        "GET, /taken, two routes"
    })
    void aRouteThatCouldNeverWorkIsRefusedAtOnce(String method, String path, String words) {
        Server server = Server.of(new Dots()).route("GET", "/taken", request -> Reply.text(""));

        assertThatThrownBy(() -> server.route(method, path, request -> Reply.text("")))
                .hasMessageContaining(words);
    }

    private static TestNode serve(String seconds, AuthorRoute... routes) {
        return new TestNode(Map.of("route-seconds", seconds), null, null, List.of(routes), new Dots());
    }
}
