package dev.isotick.internal.server.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.config.Network;
import dev.isotick.internal.server.limits.Refusal;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The addresses that are handed to a player. */
public final class PublicUrls {
    private static final Pattern HOST =
            Pattern.compile("([A-Za-z0-9._-]+|\\[(?<v6>[0-9A-Fa-f]*:[0-9A-Fa-f:.]+)\\])(:[0-9]{1,5})?");
    private static final Pattern THIS_MACHINE = Pattern.compile(
            "(?i)https?://(([a-z0-9.-]+\\.)?localhost\\.?|127\\.[0-9.]+|0\\.0\\.0\\.0|\\[[0:]+1?\\])(:[0-9]+)?/");

    private final Config config;
    private final Supplier<List<String>> reachable;
    private final Supplier<URI> ownUrl;

    /** Takes a source of the addresses that other machines might use, likeliest first; and of the one that other nodes do. */
    public PublicUrls(Config config, Supplier<List<String>> reachable, Supplier<URI> ownUrl) {
        this.config = config;
        this.reachable = reachable;
        this.ownUrl = ownUrl;
    }

    /** Returns the address at which whoever made a call reaches this node. */
    public URI node(HttpCall call) {
        String opened = opened(call);
        return call.forwarded() || config.listen.nodeUrl != null ? ownUrl.get() : URI.create(base(opened));
    }

    public String socket(HttpCall call, String room) {
        return node(call).toString().replaceFirst("^http", "ws") + "ws/" + room;
    }
    /** Returns the address at which a call's sender has the site. */
    public String site(HttpCall call) {
        return base(opened(call));
    }

    /** Returns a room's socket relative to the site, which holds behind any proxy; or null if it is at another address. */
    public @Nullable String socketPath(HttpCall call, String room) {
        String node = node(call).toString();
        return node.startsWith(site(call)) ? node.substring(site(call).length()) + "ws/" + room : null;
    }

    /** Adds a room's invite link to a reply, and whether it would lead a friend to their own machine instead. */
    public ObjectNode invite(HttpCall call, String room, ObjectNode reply) {
        String elsewhere = config.listen.inviteUrl;
        String link = (elsewhere != null ? elsewhere : inviteBase(opened(call), call.port()) + "?room={room}")
                .replace("{room}", room)
                .replace("{game}", reply.path("game").asText());
        return reply.put("invite", link).put("inviteIsLocal", elsewhere == null && isLocal(link));
    }

    /** Someone who opened the server as localhost still gets a link that a friend can use, if there is one. */
    String inviteBase(String opened, int port) {
        String base = base(opened);
        if (config.publicUrl() == null && config.host().isAnyLocalAddress() && isLocal(base)) {
            return reachable.get().stream()
                    .findFirst()
                    .map(address -> Addresses.url(base.startsWith("https:"), address, port))
                    .orElse(base);
        }
        return base;
    }

    static boolean isLocal(String url) {
        return THIS_MACHINE.matcher(url).lookingAt();
    }

    private String base(String opened) {
        return config.publicUrl() != null ? config.publicUrl().toString() : opened;
    }

    /** Returns the address that a call's sender used for this server. */
    private static String opened(HttpCall call) {
        String host = Objects.requireNonNullElse(call.header("Host"), "");
        Matcher parts = HOST.matcher(host);
        if (!parts.matches()
                || (parts.group("v6") != null
                        && Network.literal(parts.group("v6")).isEmpty())) {
            throw Refusal.badRequest("The Host header is missing, or is not a host.");
        }
        return call.scheme() + "://" + host + "/";
    }
}
