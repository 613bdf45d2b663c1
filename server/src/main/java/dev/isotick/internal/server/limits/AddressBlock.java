package dev.isotick.internal.server.limits;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.HexFormat;

/** What counts as one address: an IPv4 address, or the /64 of IPv6 that one subscriber gets. */
public record AddressBlock(String prefix) {
    /** Stands for the author's own code, and the operator. */
    public static final AddressBlock SERVER = new AddressBlock("server");

    /** Stands for whoever asked an earlier process. */
    public static final AddressBlock UNKNOWN = new AddressBlock("unknown");

    public static AddressBlock of(InetAddress address) {
        return new AddressBlock(
                HexFormat.of().formatHex(address.getAddress(), 0, address instanceof Inet6Address ? 8 : 4));
    }
}
