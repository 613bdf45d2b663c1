package dev.isotick.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.ImmutableSecret;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSKeySelector;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import dev.isotick.session.Arrival;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.text.ParseException;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Admits players whose credential is a signed JSON Web Token. Its subject is their account, and its {@code name} claim, if
 * it has one, their name. It must have a subject and an expiry. Guests are let in too, unless told. It is immutable.
 */
public final class Jwt implements Admission {
    private static final int MIN_SECRET_BYTES = 32;
    /** The library's half a second is too little for a first handshake with a provider far away. */
    private static final int FETCH_MS = 10_000;

    private final JWSKeySelector<SecurityContext> keys;
    private final @Nullable String issuer;
    private final @Nullable String audience;
    private final boolean guests;

    private Jwt(
            JWSKeySelector<SecurityContext> keys, @Nullable String issuer, @Nullable String audience, boolean guests) {
        this.keys = keys;
        this.issuer = issuer;
        this.audience = audience;
        this.guests = guests;
    }

    /** Takes tokens that your own site signed with HS256, and a secret of at least 32 bytes. */
    public static Jwt withSecret(String secret) {
        byte[] bytes = secret.getBytes(UTF_8);
        if (bytes.length < MIN_SECRET_BYTES) {
            throw new IllegalArgumentException(
                    "a secret for HS256 must be at least " + MIN_SECRET_BYTES + " bytes, not " + bytes.length);
        }
        return new Jwt(
                new JWSVerificationKeySelector<>(JWSAlgorithm.HS256, new ImmutableSecret<>(bytes)), null, null, true);
    }

    /**
     * Takes tokens that an identity provider signed with RSA or ECDSA, by the keys that it publishes. Those are cached.
     * It signs for other applications too, so the audience says which tokens are yours.
     */
    public static Jwt withKeysAt(URI jwks, String audience) {
        Set<JWSAlgorithm> algorithms = new HashSet<>(JWSAlgorithm.Family.RSA);
        algorithms.addAll(JWSAlgorithm.Family.EC);
        try {
            return new Jwt(
                    new JWSVerificationKeySelector<>(
                            algorithms,
                            JWKSourceBuilder.create(
                                            jwks.toURL(),
                                            new DefaultResourceRetriever(
                                                    FETCH_MS, FETCH_MS, JWKSourceBuilder.DEFAULT_HTTP_SIZE_LIMIT))
                                    .build()),
                    null,
                    audience,
                    true);
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException("'" + jwks + "' is not an address that keys can be fetched from", e);
        }
    }

    /** Insists on an {@code iss} claim. */
    public Jwt issuer(String expected) {
        return new Jwt(keys, expected, audience, guests);
    }

    /** Insists on an {@code aud} claim. */
    public Jwt audience(String expected) {
        return new Jwt(keys, issuer, expected, guests);
    }

    /** Turns away those who have no token. */
    public Jwt noGuests() {
        return new Jwt(keys, issuer, audience, false);
    }

    /** @throws IOException if the provider's keys cannot be had */
    @Override
    public Arrival admit(JoinRequest request) throws DeniedException, IOException {
        String token = request.credential();
        if (token == null && guests) {
            return request.arrival();
        }
        if (token == null) {
            throw new DeniedException("Sign in to play.");
        }
        try {
            JWTClaimsSet claims = processor().process(token, null);
            return request.arrivalAs(Objects.requireNonNullElse(claims.getStringClaim("name"), request.name()))
                    .account(claims.getSubject());
        } catch (KeySourceException e) {
            throw new IOException("the identity provider's keys cannot be fetched", e);
        } catch (ParseException | BadJOSEException | JOSEException e) {
            throw new DeniedException("Your sign-in is not valid, or has run out. Sign in again.");
        }
    }

    private DefaultJWTProcessor<SecurityContext> processor() {
        DefaultJWTProcessor<SecurityContext> processor = new DefaultJWTProcessor<>();
        processor.setJWSKeySelector(keys);
        processor.setJWSTypeVerifier(
                new DefaultJOSEObjectTypeVerifier<>(JOSEObjectType.JWT, new JOSEObjectType("at+jwt"), null));
        JWTClaimsSet.Builder exact = new JWTClaimsSet.Builder();
        processor.setJWTClaimsSetVerifier(new DefaultJWTClaimsVerifier<>(
                audience,
                (issuer == null ? exact : exact.issuer(issuer)).build(),
                new HashSet<>(Set.of("sub", "exp"))));
        return processor;
    }
}
