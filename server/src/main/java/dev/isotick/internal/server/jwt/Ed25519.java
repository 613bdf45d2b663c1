package dev.isotick.internal.server.jwt;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.crypto.factories.DefaultJWSVerifierFactory;
import com.nimbusds.jose.crypto.impl.BaseJWSProvider;
import com.nimbusds.jose.crypto.impl.CriticalHeaderParamsDeferral;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.OctetKeyPair;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.Base64URL;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bouncycastle.asn1.edec.EdECObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/** Ed25519 through the JDK, since Nimbus has it only by way of Google's Tink. */
public final class Ed25519 {
    private static final Set<JWSAlgorithm> ALGORITHMS = Set.of(JWSAlgorithm.EdDSA, JWSAlgorithm.Ed25519);

    private Ed25519() {}

    /** Picks a token's key from a provider's RSA, ECDSA and Ed25519 keys. */
    public static final class KeySelector extends JWSVerificationKeySelector<SecurityContext> {
        public KeySelector(JWKSource<SecurityContext> source) {
            super(
                    Stream.concat(JWSAlgorithm.Family.RSA.stream(), JWSAlgorithm.Family.EC.stream())
                            .collect(Collectors.toSet()),
                    source);
        }

        @Override
        public List<Key> selectJWSKeys(JWSHeader header, SecurityContext context) throws KeySourceException {
            if (!ALGORITHMS.contains(header.getAlgorithm())) {
                return super.selectJWSKeys(header, context);
            }
            JWKMatcher matcher = new JWKMatcher.Builder(JWKMatcher.forJWSHeader(header))
                    .curve(Curve.Ed25519)
                    .build();
            List<Key> keys = new ArrayList<>();
            for (JWK published : getJWKSource().get(new JWKSelector(matcher), context)) {
                keys.add(publicKey(published.toOctetKeyPair()));
            }
            return keys;
        }

        private static PublicKey publicKey(OctetKeyPair published) throws KeySourceException {
            SubjectPublicKeyInfo info = new SubjectPublicKeyInfo(
                    new AlgorithmIdentifier(EdECObjectIdentifiers.id_Ed25519), published.getDecodedX());
            try {
                return KeyFactory.getInstance("Ed25519").generatePublic(new X509EncodedKeySpec(info.getEncoded()));
            } catch (GeneralSecurityException | IOException e) {
                throw new KeySourceException("the provider publishes an Ed25519 key that is damaged", e);
            }
        }
    }

    /** Makes Nimbus's own verifiers, and one for Ed25519. */
    public static final class VerifierFactory extends DefaultJWSVerifierFactory {
        @Override
        public JWSVerifier createJWSVerifier(JWSHeader header, Key key) throws JOSEException {
            return ALGORITHMS.contains(header.getAlgorithm())
                    ? new Verifier((PublicKey) key)
                    : super.createJWSVerifier(header, key);
        }
    }

    private static final class Verifier extends BaseJWSProvider implements JWSVerifier {
        private final PublicKey key;

        Verifier(PublicKey key) {
            super(ALGORITHMS);
            this.key = key;
        }

        @Override
        public boolean verify(JWSHeader header, byte[] content, Base64URL signed) throws JOSEException {
            try {
                Signature signature = Signature.getInstance("Ed25519");
                signature.initVerify(key);
                signature.update(content);
                return new CriticalHeaderParamsDeferral().headerPasses(header) && signature.verify(signed.decode());
            } catch (GeneralSecurityException e) {
                throw new JOSEException("Invalid signature", e);
            }
        }
    }
}
