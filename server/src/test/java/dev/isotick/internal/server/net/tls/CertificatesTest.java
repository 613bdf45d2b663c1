package dev.isotick.internal.server.net.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CertificatesTest {
    private final List<String> warnings = new ArrayList<>();
    private Instant now = Instant.parse("2049-12-01T00:00:00Z");

    @TempDir
    Path folder;

    /** It runs into 2050, where X.509 changes how it writes a year. */
    @Test
    void aSelfSignedOneAlwaysHasDaysToSpareAndWasAnnouncedBeforehand() throws Exception {
        SelfSigned certificates = new SelfSigned(() -> now);
        Set<String> used = new HashSet<>();
        for (int step = 0; step < 4 * 50; step++) {
            List<String> announced = certificates.hashes();
            now = now.plus(Duration.ofHours(6));

            CertifiedKey certified = certificates.current();

            assertThat(announced).contains(certified.hash());
            assertThat(certified.canBePinned()).isTrue();
            assertThat(certified.starts()).isBefore(now.minus(Duration.ofDays(2)));
            assertThat(certified.expires()).isAfter(now.plus(Duration.ofDays(2)));
            if (used.add(certified.hash())) {
                certified.chain().get(0).verify(certified.chain().get(0).getPublicKey());
            }
        }
        assertThat(used).hasSize(8);
    }

    @ParameterizedTest
    @ValueSource(ints = {-400, 400})
    void aSelfSignedOneFollowsAClockThatJumps(int days) {
        SelfSigned certificates = new SelfSigned(() -> now);
        now = now.plus(Duration.ofDays(days));

        assertThat(now)
                .isBetween(
                        certificates.current().starts(), certificates.current().expires());
    }

    @Test
    void filesThatCannotServeAreRefusedWithTheCause() throws Exception {
        CertifiedKey certified = fresh();
        writeCertificate(certified);
        writeKey(fresh());
        assertThatThrownBy(this::open).hasMessageContainingAll("key.pem does not belong", "cert.pem");

        Files.copy(folder.resolve("cert.pem"), folder.resolve("key.pem"), StandardCopyOption.REPLACE_EXISTING);
        assertThatThrownBy(this::open).hasMessageContaining("key.pem holds no PEM private key");

        writeKey(certified);
        now = certified.expires().plusSeconds(1);
        assertThatThrownBy(this::open).hasMessageContaining("cert.pem expired at " + certified.expires());
        now = certified.starts().minusSeconds(1);
        assertThatThrownBy(this::open).hasMessageContaining("is not valid until");

        write("cert.pem", "CERTIFICATE", new byte[] {1, 2, 3});
        assertThatThrownBy(this::open).hasMessageContaining("cert.pem is damaged");
    }

    @Test
    void oneFileMayHoldBothHoweverItWasPastedTogether() throws Exception {
        CertifiedKey certified = fresh();
        writeCertificate(certified);
        writeKey(certified);
        String both =
                Files.readString(folder.resolve("cert.pem")).strip() + Files.readString(folder.resolve("key.pem"));
        String unknown = "Bag Attributes: none\n-----BEGIN DH PARAMETERS-----\nAQID\n-----END DH PARAMETERS-----\n";

        for (String text : List.of("\uFEFF" + both, both.indent(4), both.replace("\r\n", " "), unknown + both)) {
            Path file = Files.writeString(folder.resolve("both.pem"), text);

            assertThat(new PemFiles(file, file, () -> now, warnings::add).hashes())
                    .containsExactly(certified.hash());
        }
    }

    @Test
    void aRenewalIsTakenUpOnlyWhenBothFilesAreThere() throws Exception {
        CertifiedKey old = fresh();
        CertifiedKey renewed = fresh();
        writeCertificate(old);
        writeKey(old);
        PemFiles files = open();

        writeCertificate(renewed);
        files.refresh();
        assertThat(files.hashes()).containsExactly(old.hash());
        writeKey(renewed);
        files.refresh();

        assertThat(files.hashes()).containsExactly(renewed.hash());
        assertThat(warnings).isEmpty();
    }

    @Test
    void eachLastingProblemIsToldOnceAndTheOldCertificateServesOn() throws Exception {
        CertifiedKey certified = fresh();
        writeCertificate(certified);
        writeKey(certified);
        PemFiles files = open();

        now = certified.expires().plusSeconds(1);
        IntStream.range(0, 5).forEach(i -> files.refresh());
        Files.delete(folder.resolve("key.pem"));
        IntStream.range(0, 5).forEach(i -> files.refresh());

        assertThat(warnings)
                .satisfiesExactly(
                        first -> assertThat(first).contains("expired"),
                        second -> assertThat(second).contains("key.pem cannot be read"));
        assertThat(files.current().hash()).isEqualTo(certified.hash());
    }

    private CertifiedKey fresh() {
        return new SelfSigned(() -> now).current();
    }

    private PemFiles open() throws IOException {
        return new PemFiles(folder.resolve("cert.pem"), folder.resolve("key.pem"), () -> now, warnings::add);
    }

    private void writeCertificate(CertifiedKey certified) throws Exception {
        write("cert.pem", "CERTIFICATE", certified.chain().get(0).getEncoded());
    }

    private void writeKey(CertifiedKey certified) throws IOException {
        write("key.pem", "PRIVATE KEY", certified.key().getEncoded());
    }

    private void write(String file, String kind, byte[] der) throws IOException {
        Files.writeString(
                folder.resolve(file),
                "-----BEGIN " + kind + "-----\r\n" + Base64.getMimeEncoder().encodeToString(der) + "\r\n-----END "
                        + kind + "-----\r\n");
    }
}
