package dev.isotick.internal.server.config;

import dev.isotick.internal.server.ids.RandomIds;
import java.net.InetAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;

/** A server's settings, checked. Picocli sets the groups' fields, and nothing else should. */
public final class Config {
    @Mixin
    public final ProcessFlags process = new ProcessFlags();

    @Mixin
    public final ListenFlags listen = new ListenFlags();

    @Mixin
    public final TransportFlags transport = new TransportFlags();

    @Mixin
    public final StorageFlags storage = new StorageFlags();

    @Mixin
    public final LimitFlags limits = new LimitFlags();

    private final String randomToken = RandomIds.token();

    Config() {}

    /**
     * Reads the flags of {@code serve}, then the {@code ISOTICK_} variables, then the {@code --config} file.
     *
     * @throws IllegalArgumentException with words that say which value is wrong and where it came from, and show no secret
     */
    public static Config parse(String... args) {
        return parse(System.getenv(), args);
    }

    static Config parse(Map<String, String> variables, String... args) {
        try {
            // The first pass checks the flags, and finds the file that the second falls back on.
            Config flags = new Config();
            new CommandLine(FlagOptions.of(flags)).parseArgs(args);
            Config config = new Config();
            new CommandLine(FlagOptions.of(config))
                    .setDefaultValueProvider(new Environment(variables, flags.process.config))
                    .parseArgs(args);
            config.complete();
            return config;
        } catch (ParameterException e) {
            throw new IllegalArgumentException(UsageErrors.describe(e, args));
        }
    }

    /** Takes names and values in turn, as in {@code of("port", "0")}, and reads no variable. A null value is not given. */
    public static Config of(@Nullable String... namesAndValues) {
        List<String> args = new ArrayList<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            if (namesAndValues[i + 1] != null) {
                args.add("--" + namesAndValues[i] + "=" + namesAndValues[i + 1]);
            }
        }
        return parse(Map.of(), args.toArray(String[]::new));
    }

    public InetAddress host() {
        return listen.host;
    }

    /** Returns the host as it was typed. */
    public String hostName() {
        return listen.hostName;
    }

    public int port() {
        return listen.port;
    }

    /** Returns the address that people open, which ends in a slash. */
    public @Nullable URI publicUrl() {
        return listen.publicUrl;
    }

    /** Returns the other sites that may use this server, each as a browser would send it. */
    public Set<String> allowedOrigins() {
        return Stream.concat(listen.allowOrigin.stream(), Stream.ofNullable(listen.publicUrl))
                .map(Addresses::origin)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Returns the token that was given, or else one that was made for this run. */
    public String adminToken() {
        return Objects.requireNonNullElse(listen.adminToken, randomToken);
    }

    private void complete() {
        listen.host = Addresses.resolve(listen.hostName);
        // A list's blank entries, as after a last comma, were converted to null.
        listen.allowOrigin.removeIf(Objects::isNull);
        listen.trustedProxy.removeIf(Objects::isNull);
        if ((transport.tlsCert == null) != (transport.tlsKey == null)) {
            throw new IllegalArgumentException("--tls-cert and --tls-key go together: give both, or neither");
        }
        if (storage.cluster != null && !storage.record) {
            throw new IllegalArgumentException(
                    "--cluster needs --record: a room passes from node to node as its recording");
        }
        if (storage.cluster != null && listen.publicUrl != null && listen.nodeUrl == null) {
            throw new IllegalArgumentException(
                    "--cluster needs --node-url, the address at which players and other nodes reach this node and no other");
        }
    }
}
