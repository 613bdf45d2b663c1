package dev.isotick.internal.server.cli;

import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.config.Config;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a server prints once it is ready: where it listens, and who can reach that. */
final class StartupMessage {
    private StartupMessage() {}

    /** Takes the port that was bound, and the addresses that other machines might use. */
    static List<String> lines(Config config, boolean secure, int port, List<String> reachable) {
        boolean everywhere = config.host().isAnyLocalAddress();
        String here = Addresses.url(secure, everywhere ? "localhost" : config.hostName(), port);
        List<String> lines = new ArrayList<>();
        lines.add("listening on " + Addresses.url(secure, config.hostName(), port));
        if (config.publicUrl() != null) {
            lines.add("Players open " + config.publicUrl());
        } else if (config.host().isLoopbackAddress()) {
            lines.add("Only this machine can reach that. To let other machines in, start with --host 0.0.0.0");
        } else if (everywhere) {
            lines.add("On this machine, open " + here);
            reachable.forEach(address -> lines.add("Other machines can open " + Addresses.url(secure, address, port)));
            if (reachable.isEmpty()) {
                lines.add("This machine has no network address that others could use.");
            }
        }
        if (config.listen.adminToken == null) {
            // A browser sends no fragment, so the token reaches no proxy's log.
            String base = Optional.ofNullable(config.listen.nodeUrl)
                    .or(() -> Optional.ofNullable(config.listen.publicUrl))
                    .map(URI::toString)
                    .orElse(here);
            lines.add("Inspector: " + base + "admin/#token=" + config.adminToken());
        }
        return lines;
    }
}
