package dev.isotick.internal.server.net.tls;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECPublicKey;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;

/** A private key and its certificates, the server's own first. */
public record CertifiedKey(PrivateKey key, List<X509Certificate> chain) {
    private static final Duration LONGEST_PINNED_LIFE = Duration.ofDays(14);

    /** Returns a certificate's SHA-256, in hexadecimal. */
    public static String hash(X509Certificate certificate) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(certificate.getEncoded()));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public X509Certificate[] chainArray() {
        return chain.toArray(X509Certificate[]::new);
    }

    String hash() {
        return hash(chain.get(0));
    }

    Instant starts() {
        return chain.get(0).getNotBefore().toInstant();
    }

    Instant expires() {
        return chain.get(0).getNotAfter().toInstant();
    }

    /** Returns whether a browser would trust it by its hash alone, which takes P-256 and a short life. */
    boolean canBePinned() {
        return chain.get(0).getPublicKey() instanceof ECPublicKey curve
                && curve.getParams().getOrder().bitLength() == 256
                && starts().plus(LONGEST_PINNED_LIFE).isAfter(expires());
    }

    /** A key may print itself. */
    @Override
    public String toString() {
        return hash();
    }
}
