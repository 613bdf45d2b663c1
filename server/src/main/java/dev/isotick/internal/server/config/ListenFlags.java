package dev.isotick.internal.server.config;

import java.net.InetAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** Where a server listens, and what people call it. */
public final class ListenFlags {
    /** The address of {@code --host}. */
    public InetAddress host = InetAddress.getLoopbackAddress();

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            converter = HostName.class,
            description = "Where to listen; 0.0.0.0 lets other machines in.")
    String hostName = "127.0.0.1";

    @Option(names = "--port", description = "The port; 0 picks a free one.")
    @Range(min = 0, max = 65_535)
    public int port = 3000;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "The address that people open, if it is not the one listened on.")
    public @Nullable URI publicUrl;

    @Option(
            names = "--node-url",
            paramLabel = "URL",
            description = "Where sockets reach this node, if not at the public URL.")
    public @Nullable URI nodeUrl;

    @Option(names = "--allow-origin", paramLabel = "ORIGIN", description = "Another site whose pages may join.")
    public List<URI> allowOrigin = new ArrayList<>();

    @Option(
            names = "--invite-url",
            paramLabel = "URL",
            converter = InviteUrl.class,
            description = "Your own page, for invite links to lead to. It may hold {game} and {room}.")
    public @Nullable String inviteUrl;

    @Option(
            names = "--trusted-proxy",
            paramLabel = "ADDRESS",
            description = "A proxy, or a range of them, whose X-Forwarded headers count.")
    public List<Network> trustedProxy = new ArrayList<>();

    @Option(
            names = "--admin-token",
            paramLabel = "TOKEN",
            converter = StrongToken.class,
            description = "The bearer token for /admin/api and /metrics. Default: a new one, printed once.")
    public @Nullable String adminToken;

    @Option(names = "--relay", description = "Whether to serve relay rooms.")
    public @Nullable Boolean relay;

    static final class HostName implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            Addresses.resolve(text);
            return text;
        }
    }

    static final class InviteUrl implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            return Addresses.invite(text);
        }
    }
}
