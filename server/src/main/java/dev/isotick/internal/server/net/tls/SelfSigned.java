package dev.isotick.internal.server.net.tls;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Date;
import java.util.List;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.cert.CertIOException;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/**
 * Certificates that browsers trust by their hash. Each serves for a week. The next one's hash is handed out too, so a
 * handshake that straddles the change succeeds, and a connection that is open never looks at its certificate again.
 */
public final class SelfSigned implements Certificates {
    private static final Duration TURN = Duration.ofDays(7);

    /** How wrong a player's clock may be, either way. With the turn, it must keep a life under 14 days. */
    private static final Duration SKEW = Duration.ofDays(3);

    private final InstantSource clock;
    private Instant turnStarted;
    private CertifiedKey current;
    private CertifiedKey next;

    public SelfSigned(InstantSource clock) {
        this.clock = clock;
        turnStarted = clock.instant();
        current = issue(turnStarted);
        next = issue(turnStarted.plus(TURN));
    }

    @Override
    public synchronized CertifiedKey current() {
        Instant now = clock.instant();
        Instant turnEnds = turnStarted.plus(TURN);
        if (!now.isBefore(turnEnds) || now.isBefore(turnStarted.minus(SKEW))) {
            // After a long sleep or a changed clock, the one that was made ahead is of no use.
            boolean inOrder = !now.isBefore(turnEnds) && now.isBefore(turnEnds.plus(TURN));
            turnStarted = inOrder ? turnEnds : now;
            current = inOrder ? next : issue(now);
            next = issue(turnStarted.plus(TURN));
        }
        return current;
    }

    @Override
    public synchronized List<String> hashes() {
        return List.of(current().hash(), next.hash());
    }

    private static CertifiedKey issue(Instant from) {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair keys = generator.generateKeyPair();
            X500Principal name = new X500Principal("CN=Isotick");
            X509CertificateHolder signed = new JcaX509v3CertificateBuilder(
                            name,
                            new BigInteger(120, new SecureRandom()),
                            Date.from(from.minus(SKEW)),
                            Date.from(from.plus(TURN).plus(SKEW)),
                            name,
                            keys.getPublic())
                    // Some parsers want a version 3 certificate to have an extension.
                    .addExtension(Extension.basicConstraints, false, new BasicConstraints(false))
                    .build(new JcaContentSignerBuilder("SHA256withECDSA").build(keys.getPrivate()));
            return new CertifiedKey(
                    keys.getPrivate(), List.of(new JcaX509CertificateConverter().getCertificate(signed)));
        } catch (GeneralSecurityException | CertIOException | OperatorCreationException e) {
            throw new IllegalStateException("this JDK cannot make an ECDSA P-256 certificate", e);
        }
    }
}
