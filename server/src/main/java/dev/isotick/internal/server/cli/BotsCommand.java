package dev.isotick.internal.server.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.TransportChoice;
import dev.isotick.game.Game;
import dev.isotick.internal.server.bots.Swarm;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.internal.server.config.Addresses;
import dev.isotick.jvm.JvmPlatform;
import dev.isotick.transport.Conditions;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code isotick bots}. */
@Command(
        name = "bots",
        description =
                "Plays on a server with headless clients, then prints a line of JSON. Exits 1 unless all joined, stayed and kept in sync.",
        sortOptions = false)
final class BotsCommand implements Callable<Integer> {
    private static final int MAX_COUNT = 5000;
    private static final int MAX_SECONDS = 86_400;

    private final List<Game> games;

    @CommandLine.Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandLine.Model.CommandSpec spec;

    @Option(names = "--url", paramLabel = "URL", description = "The server. Default: http://127.0.0.1:3000/.")
    String url = "http://127.0.0.1:3000/";

    @Option(names = "--game", paramLabel = "ID", description = "The game to join. Default: the first.")
    @Nullable
    String game;

    @Option(names = "--room", paramLabel = "ID", description = "One room to join, in place of any with a seat.")
    @Nullable
    String room;

    @Option(names = "--count", paramLabel = "N", description = "How many. Default: 4.")
    int count = 4;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "How long they play once all have joined. Default: 30.")
    int seconds = 30;

    @Option(
            names = "--transport",
            paramLabel = "NAME",
            description = "websocket, webtransport, or auto for WebTransport where it works. Default: auto.")
    String transport = "auto";

    @Option(names = "--net", paramLabel = "LINK", description = "Worsens each link, as in rtt:150,jitter:30,loss:5.")
    String net = "";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this.")
    boolean help;

    BotsCommand(List<Game> games) {
        this.games = games;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        require(count >= 1 && count <= MAX_COUNT, "--count must be 1 to " + MAX_COUNT + ", not " + count);
        require(seconds >= 1 && seconds <= MAX_SECONDS, "--seconds must be 1 to " + MAX_SECONDS + ", not " + seconds);
        require(
                Set.of("auto", "websocket", "webtransport").contains(transport),
                "--transport must be auto, websocket or webtransport, not '" + transport + "'");
        List<String> ids = games.stream().map(Game::id).toList();
        require(
                game == null ? !ids.isEmpty() : ids.contains(game),
                "--game must be one of " + ids + ", not '" + game + "'");
        URI server = parsed("--url ", () -> Addresses.web(url));
        Conditions conditions = parsed("--net: ", () -> Conditions.parse(net));

        PlayRequest request = PlayRequest.of("")
                .room(room == null ? "" : room)
                .transport(TransportChoice.valueOf(transport.toUpperCase(Locale.ROOT)));
        String id = room != null ? gameIn(server, request.room()) : game == null ? ids.get(0) : game;
        Game chosen = games.stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IOException("that room plays '" + id + "', which this jar does not have"));
        Swarm.Result result =
                new Swarm(chosen, JvmPlatform.of(server.toString()), conditions).play(request, count, seconds);
        spec.commandLine().getOut().println(new ObjectMapper().writeValueAsString(result));
        return result.joined() == count && result.dropped() == 0 && result.desyncs() == 0 ? 0 : 1;
    }

    private static String gameIn(URI server, String room) throws IOException, InterruptedException {
        return new LobbyClient(server).get("api/codes/" + room).path("game").asText();
    }

    private void require(boolean holds, String problem) {
        if (!holds) {
            throw new CommandLine.ParameterException(spec.commandLine(), problem);
        }
    }

    private <T> T parsed(String prefix, Supplier<T> parser) {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            throw new CommandLine.ParameterException(spec.commandLine(), prefix + e.getMessage());
        }
    }
}
