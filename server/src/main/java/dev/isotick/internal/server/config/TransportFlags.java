package dev.isotick.internal.server.config;

import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** TLS and WebTransport. */
public final class TransportFlags {
    @Option(
            names = "--tls-cert",
            paramLabel = "FILE",
            converter = ReadableFile.class,
            description = "A PEM certificate chain, for HTTPS, WSS and WebTransport. It is read again when it changes.")
    public @Nullable Path tlsCert;

    @Option(
            names = "--tls-key",
            paramLabel = "FILE",
            converter = ReadableFile.class,
            description = "Its PEM private key, with no passphrase.")
    public @Nullable Path tlsKey;

    @Option(names = "--webtransport", description = "Whether to take WebTransport as well as WebSocket.")
    public boolean webtransport = true;

    @Option(
            names = "--webtransport-host",
            paramLabel = "ADDRESS",
            description = "Where to listen for it. Default: --host.")
    public @Nullable InetAddress webtransportHost;

    @Option(names = "--webtransport-port", description = "Its UDP port. Default: the number of --port.")
    @Range(min = 0, max = 65_535)
    public @Nullable Integer webtransportPort;

    @Option(
            names = "--webtransport-url",
            paramLabel = "URL",
            converter = HttpsOrigin.class,
            description = "Where players reach that port, if not by the page's host and the same number.")
    public @Nullable URI webtransportUrl;

    @Option(
            names = "--webtransport-self-signed",
            description = "Keeps --tls-cert from WebTransport, where a browser may refuse a private authority's.")
    public boolean webtransportSelfSigned;

    static final class ReadableFile implements ITypeConverter<Path> {
        @Override
        public Path convert(String text) {
            Path file = Path.of(text);
            if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
                throw new IllegalArgumentException("must be a file that can be read, not '" + text + "'");
            }
            return file;
        }
    }

    static final class HttpsOrigin implements ITypeConverter<URI> {
        @Override
        public URI convert(String text) {
            URI uri = Addresses.web(text);
            if (!uri.getScheme().equals("https") || !uri.getRawPath().equals("/")) {
                throw new IllegalArgumentException(
                        "must be an address like https://play.example.org:4433, with no path, not '" + text + "'");
            }
            return uri;
        }
    }
}
