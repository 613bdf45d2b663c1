package dev.isotick.internal.server.accounts;

import dev.isotick.internal.server.config.Network;
import dev.isotick.internal.server.ids.Signer;
import dev.isotick.internal.server.limits.AddressBlock;
import java.net.InetAddress;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A ban, in JSON. A later release must go on reading it.
 *
 * @param room nothing for the whole server
 * @param account nothing if it is of an address
 * @param address in numbers, or nothing. It covers the {@link AddressBlock} that it is in.
 */
public record SavedBan(String room, String account, String address, long untilMs, String reason) {
    private static final Signer DIGEST = new Signer("bans");

    /** Returns a name that all bans of the same target from the same place share, so that the newest replaces the rest. */
    public String id() {
        return idOf(
                room,
                account,
                address.isEmpty() ? null : Network.literal(address).orElseThrow());
    }

    static String idOf(String room, String account, @Nullable InetAddress address) {
        return DIGEST.signInHex(room
                + (address == null
                        ? " account " + account
                        : " address " + AddressBlock.of(address).prefix()));
    }

    public boolean covers(String player, @Nullable InetAddress from) {
        return address.isEmpty() ? account.equals(player) : from != null && id().equals(idOf(room, "", from));
    }

    public String words() {
        String until = Instant.ofEpochMilli(untilMs).toString().replaceFirst("T(..:..).*", " $1");
        return ((room.isEmpty() ? "You are banned from this server until " : "You are banned from that room until ")
                        + until + " UTC. " + reason)
                .strip();
    }
}
