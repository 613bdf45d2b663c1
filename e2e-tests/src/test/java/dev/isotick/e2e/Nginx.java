package dev.isotick.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs nginx with a configuration from the manual. */
final class Nginx {
    private Nginx() {}

    /** Starts it with a block inside {@code http}, and waits for it to listen. It writes {@code access.log}. */
    static Program start(Path folder, String block) throws IOException {
        String scratch = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path temp;")
                .collect(Collectors.joining());
        Path config = Files.writeString(
                folder.resolve("nginx.conf"),
                "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
                        + " http { access_log access.log; " + scratch + block + "}");
        Program nginx = new Program(folder, Map.of(), "nginx", "-p", folder + "/", "-c", config.toString());
        try {
            nginx.await("nginx to listen", () -> Files.exists(folder.resolve("nginx.pid")));
        } catch (AssertionError e) {
            nginx.close();
            throw e;
        }
        return nginx;
    }
}
