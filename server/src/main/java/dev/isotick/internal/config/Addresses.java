package dev.isotick.internal.config;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The addresses by which people reach this server. */
public final class Addresses {
    private Addresses() {}

    public static String url(String host, int port) {
        return "http://" + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + port + "/";
    }

    /** Returns the IPv4 addresses that another machine might use, the likeliest first. */
    public static List<String> ofThisMachine() {
        try {
            List<NetworkInterface> usable = new ArrayList<>();
            for (NetworkInterface candidate : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (candidate.isUp() && !candidate.isLoopback()) {
                    usable.add(candidate);
                }
            }
            // The bridges of containers and virtual machines lead nowhere that a friend is.
            usable.sort(Comparator.comparing(
                            (NetworkInterface each) -> each.getName().matches("(docker|br-|veth|virbr|vmnet|bridge).*"))
                    .thenComparing(NetworkInterface::getIndex));
            return usable.stream()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .toList();
        } catch (SocketException e) {
            return List.of();
        }
    }
}
