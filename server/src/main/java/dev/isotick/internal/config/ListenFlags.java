package dev.isotick.internal.config;

import java.net.InetAddress;
import java.net.URI;
import java.util.List;

/** Where a server listens, and what people call it. */
public final class ListenFlags {
    public static final Flag<InetAddress> HOST = Flag.of(
            "host", "ADDRESS", "127.0.0.1", "Where to listen; 0.0.0.0 lets other machines in.", Addresses::resolve);
    public static final Flag<Integer> PORT = Flag.number("port", 3000, 0, 65_535, "The port; 0 picks a free one.");
    public static final Flag<URI> PUBLIC_URL = Flag.of(
            "public-url",
            "URL",
            null,
            "The address that people open, if it is not the one listened on.",
            Addresses::web);
    public static final Flag<URI> NODE_URL = Flag.of(
            "node-url", "URL", null, "Where sockets reach this node, if not at the public URL.", Addresses::web);
    public static final Flag<URI> ALLOW_ORIGIN = Flag.of(
                    "allow-origin", "ORIGIN", null, "Another site whose pages may join.", Addresses::web)
            .repeated();
    public static final Flag<String> INVITE_URL = Flag.of(
            "invite-url",
            "URL",
            null,
            "Your own page, for invite links to lead to. It may hold {game} and {room}.",
            Addresses::invite);
    public static final Flag<Network> TRUSTED_PROXY = Flag.of(
                    "trusted-proxy",
                    "ADDRESS",
                    null,
                    "A proxy, or a range of them, whose X-Forwarded headers count.",
                    Network::parse)
            .repeated();
    public static final Flag<String> ADMIN_TOKEN = Flag.of(
            "admin-token",
            "TOKEN",
            null,
            "The bearer token for /admin/api and /metrics. Default: a new one, printed once.",
            text -> {
                if (!text.matches("[!-~]+")) {
                    throw new IllegalArgumentException(
                            "must be printable ASCII with no spaces, since it travels in a header");
                }
                return text;
            });

    static final List<Flag<?>> ALL =
            List.of(HOST, PORT, PUBLIC_URL, NODE_URL, ALLOW_ORIGIN, INVITE_URL, TRUSTED_PROXY, ADMIN_TOKEN);

    private ListenFlags() {}
}
