package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.server.net.tls.PemFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.InstantSource;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Certificates and keys as OpenSSL writes them. */
class TlsIT {
    private static final String NEW_P256 = "ecparam -name prime256v1 -genkey";

    @RegisterExtension
    final Site site = new Site();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                NEW_P256,
                "genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-384",
                "genpkey -algorithm RSA",
                "genrsa -traditional"
            })
    void eachUsualKindOfKeyIsRead(String makeKey) throws Exception {
        issue("site", makeKey, 90);
        Path both = Files.writeString(
                folder.resolve("both.pem"), Files.readString(key("site")) + Files.readString(certificate("site")));

        assertThat(read(certificate("site"), key("site")).current().chain()).containsExactly(parse("site"));
        assertThat(read(both, both).hashes()).as("too long-lived to pin").isEmpty();
    }

    @Test
    void aKeyThatCannotServeIsNamedWithItsFault() throws Exception {
        issue("site", NEW_P256, 90);
        issue("rsa", "genrsa -traditional", 90);
        issue("edwards", "genpkey -algorithm ED25519", 90);
        openssl("pkey -in site.key -aes128 -passout pass:secret -out locked.key");

        assertThatThrownBy(() -> read(certificate("site"), key("rsa")))
                .hasMessageContainingAll("rsa.key", "does not belong");
        assertThatThrownBy(() -> read(certificate("site"), key("locked")))
                .hasMessageContainingAll("locked.key", "passphrase");
        assertThatThrownBy(() -> read(certificate("edwards"), key("edwards")))
                .hasMessageContaining("only RSA and ECDSA");
        try (Jar server = Jar.serve(
                "--tls-cert",
                certificate("rsa").toString(),
                "--tls-key",
                key("site").toString())) {
            assertThat(server.exitCode()).isNotZero();
            assertThat(server.err()).contains("site.key does not belong").doesNotContain("\tat ");
        }
    }

    /** The certificates are short-lived, so the browser can pin them for WebTransport with no authority to trust. */
    @Test
    void oneCertificateServesAllThreeAndItsRenewalDropsNobody() throws Exception {
        issue("site", NEW_P256, 5);
        try (Jar server = Jar.serve(
                "--tls-cert",
                certificate("site").toString(),
                "--tls-key",
                key("site").toString())) {
            assertThat(server.url()).startsWith("https://");
            assertPlays(server, "websocket");
            assertPlays(server, "webtransport");

            try (Socket earlier = connect(server, parse("site"))) {
                assertThat(health(earlier)).contains("200 OK");
                issue("site", NEW_P256, 5);
                X509Certificate renewed = parse("site");
                Patience.until(() -> "the new certificate", () -> presents(server, renewed));

                assertThat(health(earlier)).contains("200 OK");
            }
            assertPlays(server, "webtransport");
        }
    }

    private void assertPlays(Jar server, String transport) {
        Tab tab = site.tab(server.url(), options -> options.setIgnoreHTTPSErrors(true));
        assertThat(tab.play("?game=arena&transport=" + transport)
                        .status()
                        .get("transport")
                        .asText())
                .isEqualTo(transport);
        tab.close();
    }

    private static String health(Socket socket) throws IOException {
        socket.getOutputStream().write("HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = socket.getInputStream().read();
            assertThat(next).as("the connection is open").isNotNegative();
            head.append((char) next);
        }
        return head.toString();
    }

    private static boolean presents(Jar server, X509Certificate expected) {
        try (Socket socket = connect(server, expected)) {
            return socket.isConnected();
        } catch (SSLException another) {
            return false;
        } catch (IOException | GeneralSecurityException e) {
            throw new AssertionError(e);
        }
    }

    /** Trusts that one certificate, and no other. */
    private static Socket connect(Jar server, X509Certificate expected) throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        trusted.setCertificateEntry("site", expected);
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        SSLSocket socket = (SSLSocket) tls.getSocketFactory()
                .createSocket("127.0.0.1", URI.create(server.url()).getPort());
        socket.setSoTimeout((int) Patience.LIMIT.toMillis());
        socket.startHandshake();
        return socket;
    }

    private static PemFiles read(Path certificate, Path key) throws IOException {
        return new PemFiles(certificate, key, InstantSource.system(), warning -> {});
    }

    private X509Certificate parse(String name) throws IOException, GeneralSecurityException {
        return (X509Certificate) CertificateFactory.getInstance("X.509")
                .generateCertificate(new ByteArrayInputStream(Files.readAllBytes(certificate(name))));
    }

    private Path certificate(String name) {
        return folder.resolve(name + ".crt");
    }

    private Path key(String name) {
        return folder.resolve(name + ".key");
    }

    private void issue(String name, String makeKey, int days) throws IOException, InterruptedException {
        openssl(makeKey + " -out " + name + ".key");
        openssl("req -x509 -subj /CN=localhost -days " + days + " -key " + name + ".key -out " + name + ".crt");
    }

    private void openssl(String arguments) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(("openssl " + arguments).split(" "))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("openssl %s: %s", arguments, output).isZero();
    }
}
