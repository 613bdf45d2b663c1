package dev.isotick.internal.server.config;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The addresses by which people reach this server. */
public final class Addresses {
    private Addresses() {}

    public static String url(String host, int port) {
        return url(false, host, port);
    }

    public static String url(boolean secure, String host, int port) {
        return (secure ? "https://" : "http://") + authority(host, port) + "/";
    }

    static String authority(String host, int port) {
        return (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + port;
    }

    /** Reads an http or https address, and ends it with a slash. */
    public static URI web(String text) {
        String problem = "must be an address like https://play.example.org, not '" + text + "'";
        try {
            URI uri = new URI(text.strip().endsWith("/") ? text.strip() : text.strip() + "/");
            boolean web = "http".equalsIgnoreCase(uri.getScheme()) || "https".equalsIgnoreCase(uri.getScheme());
            if (!web
                    || uri.getHost() == null
                    || uri.getRawQuery() != null
                    || uri.getRawFragment() != null
                    || uri.getRawUserInfo() != null) {
                throw new IllegalArgumentException(problem);
            }
            return new URI(uri.getScheme().toLowerCase(Locale.ROOT) + ":" + uri.getRawSchemeSpecificPart());
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(problem, e);
        }
    }

    /** Reads the address of an author's page, and gives it a place for the room if it has none. */
    static String invite(String text) {
        String page = text.strip();
        if (!page.matches("(?i)https?://[^/?#@\\s]+([/?][!-~&&[^#]]*)?")) {
            throw new IllegalArgumentException(
                    "must be an address like https://example.org/play/, with no # part, not '" + text + "'");
        }
        return page.contains("{room}") ? page : page + (page.contains("?") ? "&" : "?") + "room={room}";
    }

    /** Returns an address's origin, as a browser would send it. */
    public static String origin(URI uri) {
        boolean usualPort =
                uri.getPort() < 0 || uri.getPort() == (uri.getScheme().equals("https") ? 443 : 80);
        return uri.getScheme() + "://" + uri.getHost().toLowerCase(Locale.ROOT)
                + (usualPort ? "" : ":" + uri.getPort());
    }

    static InetAddress resolve(String host) {
        if (host.isBlank()) {
            throw new IllegalArgumentException("must be an address such as 127.0.0.1, not empty");
        }
        try {
            return InetAddress.getAllByName(host)[0];
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException("'" + host + "' is not an address or a name that resolves", e);
        }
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
