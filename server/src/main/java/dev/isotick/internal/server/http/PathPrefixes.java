package dev.isotick.internal.server.http;

import dev.isotick.internal.server.config.Config;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The path under which a proxy shows this server. A proxy may take it off each request, or leave it on. */
final class PathPrefixes {
    /** Longest first. Each ends in a slash. */
    private final List<String> prefixes;

    PathPrefixes(Config config) {
        prefixes = Stream.of(config.listen.nodeUrl, config.listen.publicUrl)
                .filter(Objects::nonNull)
                .map(URI::getPath)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    /** Returns a path without its prefix. That leaves nothing of one that is only the prefix, without its slash. */
    String strip(String path) {
        return prefixes.stream()
                .filter((path + "/")::startsWith)
                .findFirst()
                .map(prefix -> path.substring(prefix.length() - 1))
                .orElse(path);
    }
}
