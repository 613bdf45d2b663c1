package dev.isotick.internal.server.config;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.HostAndPort;

/**
 * Where a cluster's Valkey or Redis is, and how to sign in to it.
 *
 * @param servers the store itself, or its Sentinels. An IPv6 address has no brackets.
 * @param primaryName the name by which the Sentinels know the store, or null if there are none
 */
public record StoreAddress(
        List<HostAndPort> servers,
        boolean tls,
        @Nullable String user,
        @Nullable String password,
        int database,
        @Nullable String primaryName) {
    private static final int STORE_PORT = 6379;
    private static final int SENTINEL_PORT = 26_379;

    // java.net.URI finds no host in a name with an underscore, or in a list.
    private static final Pattern URL = Pattern.compile(
            "(?:redis|valkey)(?<tls>s)?(?<sentinel>\\+sentinel)?://(?:(?<login>[^@/?#]*)@)?(?<servers>[^@/?#]+)"
                    + "(?:/(?<primary>[\\w.:-]+))??(?:/(?<database>[0-9]{0,4}))?(?:#.*)?");
    private static final Pattern SERVER =
            Pattern.compile("(?:(?<name>[\\w.-]+)|\\[(?<ipv6>[0-9A-Fa-f:.]+(?:%[\\w.]+)?)])(?::(?<port>[0-9]{1,5})?)?");

    /** A refusal quotes nothing of the text, which may hold a password. */
    public static StoreAddress parse(String text) {
        Matcher url = URL.matcher(text);
        if (!url.matches()) {
            throw malformed();
        }
        boolean sentinel = url.group("sentinel") != null;
        List<HostAndPort> servers = Stream.of(url.group("servers").split(",", -1))
                .map(each -> server(each, sentinel ? SENTINEL_PORT : STORE_PORT))
                .toList();
        if (sentinel != (url.group("primary") != null) || (!sentinel && servers.size() > 1)) {
            throw malformed();
        }
        String login = url.group("login") == null ? null : percentDecode(url.group("login"));
        // What has no colon is a password alone, as redis-cli reads it.
        int colon = login == null ? -1 : login.indexOf(':');
        return new StoreAddress(
                servers,
                url.group("tls") != null,
                login == null || colon < 1 ? null : login.substring(0, colon),
                login == null ? null : login.substring(colon + 1),
                Integer.parseInt("0" + Objects.requireNonNullElse(url.group("database"), "")),
                url.group("primary"));
    }

    /** Returns the address without its user, password and database, for messages. */
    @Override
    public String toString() {
        String hosts = servers.stream()
                .map(each -> Addresses.authority(each.getHost(), each.getPort()))
                .collect(Collectors.joining(","));
        return (tls ? "rediss" : "redis")
                + (primaryName == null ? "://" + hosts : "+sentinel://" + hosts + "/" + primaryName);
    }

    private static HostAndPort server(String text, int usualPort) {
        Matcher server = SERVER.matcher(text);
        if (!server.matches()) {
            throw malformed();
        }
        int port = server.group("port") == null ? usualPort : Integer.parseInt(server.group("port"));
        if (port > 65_535) {
            throw malformed();
        }
        return new HostAndPort(Objects.requireNonNullElse(server.group("name"), server.group("ipv6")), port);
    }

    private static String percentDecode(String login) {
        try {
            return new URI("//" + login + "@host").getUserInfo();
        } catch (URISyntaxException e) {
            throw malformed();
        }
    }

    private static IllegalArgumentException malformed() {
        return new IllegalArgumentException(
                "must be an address like redis://HOST:6379, rediss://:PASSWORD@HOST:6380/0 or redis+sentinel://HOST,HOST/PRIMARY_NAME,"
                        + " with any @, / or % in the password percent-encoded");
    }
}
