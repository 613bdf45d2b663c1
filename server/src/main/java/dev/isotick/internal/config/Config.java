package dev.isotick.internal.config;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A server's settings.
 *
 * @param publicUrl ends in a slash
 * @param allowedOrigins each as a browser would send it
 */
public record Config(
        InetAddress host, int port, @Nullable URI publicUrl, Set<String> allowedOrigins, String adminToken) {
    /** Checks what was typed. The message of a refusal names the flag. */
    public static Config of(
            String host, int port, @Nullable String publicUrl, List<String> origins, String adminToken) {
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("--port must be 0 to 65535, not " + port);
        }
        if (host.isBlank()) {
            throw new IllegalArgumentException("--host must be an address such as 127.0.0.1, not empty");
        }
        if (!adminToken.matches("[!-~]+")) {
            throw new IllegalArgumentException(
                    "--admin-token must be printable ASCII with no spaces, since it travels in a header");
        }
        URI url = publicUrl == null ? null : webAddress("--public-url", publicUrl);
        Set<String> allowed = new LinkedHashSet<>();
        origins.forEach(origin -> allowed.add(origin(webAddress("--allow-origin", origin))));
        if (url != null) {
            allowed.add(origin(url));
        }
        try {
            return new Config(InetAddress.getAllByName(host)[0], port, url, Set.copyOf(allowed), adminToken);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException("--host '" + host + "' is not an address or a name that resolves", e);
        }
    }

    /** Reads an http or https address, and ends it with a slash. */
    public static URI webAddress(String flag, String text) {
        String problem = flag + " must be an address like https://play.example.org, not '" + text + "'";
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

    @Override
    public String toString() {
        return "Config[" + host + ":" + port + "]";
    }

    private static String origin(URI uri) {
        boolean usualPort =
                uri.getPort() < 0 || uri.getPort() == (uri.getScheme().equals("https") ? 443 : 80);
        return uri.getScheme() + "://" + uri.getHost().toLowerCase(Locale.ROOT)
                + (usualPort ? "" : ":" + uri.getPort());
    }
}
