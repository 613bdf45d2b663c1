package dev.isotick.internal.server.net.quic;

import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.ids.Signer;
import java.net.URI;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A session's path, {@code /wt/ROOM/STAMP}.
 *
 * <p>A WebSocket's {@code Origin} is compared with the host that it was addressed to. A session is often addressed to
 * another name or port than its page, so its path has a signer.sign the host that the join was addressed to.
 */
final class SessionPaths {
    private static final Pattern PATH = Pattern.compile("/wt/([^/?]+)/[0-9a-f]+");

    private final Signer signer = new Signer();

    static @Nullable String roomIn(String path) {
        Matcher parts = PATH.matcher(path);
        return parts.matches() ? parts.group(1) : null;
    }

    String of(String room, URI base) {
        return "/wt/" + room + ending(hostOf(Addresses.origin(base)));
    }

    /** Returns the host to check an origin against: its own if the path was made for it, or else the session's. */
    @Nullable
    String hostAddressed(String path, @Nullable String origin, @Nullable String authority) {
        return origin != null && path.endsWith(ending(hostOf(origin))) ? hostOf(origin) : authority;
    }

    private String ending(String host) {
        return "/" + HexFormat.of().formatHex(signer.sign(host));
    }

    private static String hostOf(String origin) {
        return origin.substring(origin.lastIndexOf('/') + 1);
    }
}
