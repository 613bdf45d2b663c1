package dev.isotick.internal.cli;

import dev.isotick.internal.config.Addresses;
import dev.isotick.internal.config.Config;
import java.util.ArrayList;
import java.util.List;

/** What a server prints once it is ready: where it listens, and who can reach that. */
final class Greeting {
    private Greeting() {}

    /** Takes the host as it was typed, and the addresses that other machines might use. */
    static List<String> lines(Config config, String host, int port, List<String> reachable) {
        List<String> lines = new ArrayList<>();
        lines.add("listening on " + Addresses.url(host, port));
        if (config.publicUrl() != null) {
            lines.add("Players open " + config.publicUrl());
        } else if (config.host().isLoopbackAddress()) {
            lines.add("Only this machine can reach that. To let other machines in, start with --host 0.0.0.0");
        } else if (config.host().isAnyLocalAddress()) {
            lines.add("On this machine, open " + Addresses.url("localhost", port));
            reachable.forEach(address -> lines.add("Other machines can open " + Addresses.url(address, port)));
            if (reachable.isEmpty()) {
                lines.add("This machine has no network address that others could use.");
            }
        }
        return lines;
    }
}
