package dev.isotick.server;

import java.net.InetAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Describes a ban for {@link RunningServer#ban}. Unless told, it is from the whole server. It is immutable. */
public final class Ban {
    final Map<String, Object> request;

    private Ban(Map<String, Object> request) {
        this.request = request;
    }

    /** Bans an account, which may be a guest's, for a time of up to 20 years. */
    public static Ban ofAccount(String account, Duration length) {
        return new Ban(Map.of("account", account, "seconds", length.toSeconds()));
    }

    /** Bans an IPv4 address, or the /64 that an IPv6 address is in. */
    public static Ban ofAddress(InetAddress address, Duration length) {
        return new Ban(Map.of("address", address.getHostAddress(), "seconds", length.toSeconds()));
    }

    /** Has it hold in one room only. */
    public Ban fromRoom(String room) {
        return with("room", room);
    }

    /** Adds up to 120 characters for the player. */
    public Ban because(String reason) {
        return with("reason", reason);
    }

    private Ban with(String key, String value) {
        Map<String, Object> next = new HashMap<>(request);
        next.put(key, value);
        return new Ban(next);
    }
}
