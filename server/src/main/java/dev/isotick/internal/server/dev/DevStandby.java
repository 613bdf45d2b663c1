package dev.isotick.internal.server.dev;

import dev.isotick.connect.PlayRequest;
import dev.isotick.game.Game;
import dev.isotick.internal.server.bots.Swarm;
import dev.isotick.internal.server.cli.Logging;
import dev.isotick.jvm.JvmPlatform;
import dev.isotick.server.RunningServer;
import dev.isotick.server.Server;
import dev.isotick.transport.Conditions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/**
 * The dev loop's next server, started before there is anything for it to serve. It loads what any server needs, and then
 * runs the class that is named on its input, which has been compiled by then.
 */
public final class DevStandby {
    private static final class WarmUp extends Game {
        WarmUp() {
            super("warm-up");
        }
    }

    private DevStandby() {}

    public static void main(String[] args) throws IOException, InterruptedException, ReflectiveOperationException {
        warmUp();
        String main = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine();
        if (main != null) {
            Class.forName(main).getMethod("main", String[].class).invoke(null, (Object) args);
        }
    }

    private static void warmUp() throws IOException, InterruptedException {
        Logging.configure();
        Logging.setLevel("error");
        Game game = new WarmUp();

        try (RunningServer server = Server.of(game).start("--port", "0", "--record=false")) {
            new Swarm(game, JvmPlatform.of(server.address().toString()), new Conditions())
                    .play(PlayRequest.of(""), 1, 0);
        }
    }
}
