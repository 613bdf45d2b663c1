package dev.isotick.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.ImmutableSecret;
import com.nimbusds.jose.jwk.source.JWKSetBasedJWKSource;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSKeySelector;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import dev.isotick.internal.server.jwt.DenialLog;
import dev.isotick.internal.server.jwt.Ed25519;
import dev.isotick.internal.server.jwt.ProviderKeys;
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
 * Admits players whose credential is a signed JSON Web Token. Its subject is their account, and its {@code name} claim,
 * if it has one, their name. It must have an expiry, and a subject of 1 to 255 characters. Guests are let in too,
 * unless told. The log says why a token was refused, for up to 10 causes a minute. It is immutable.
 */
public final class Jwt implements Admission {
    private static final int MIN_SECRET_BYTES = 32;
    private static final int MAX_SUBJECT_LENGTH = 255;

    private final JWSKeySelector<SecurityContext> keys;
    private final @Nullable String issuer;
    private final @Nullable String audience;
    private final boolean guests;
    private final DenialLog refusals = new DenialLog();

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
     * Takes tokens that an identity provider signed with RSA, ECDSA or Ed25519, by the keys that it publishes. Those are
     * cached, and fetched again, at most once a second, for a token whose key is not among them. The provider
     * signs for other applications too, so the audience says which tokens are yours.
     */
    public static Jwt withKeysAt(URI jwks, String audience) {
        try {
            return new Jwt(
                    new Ed25519.KeySelector(new JWKSetBasedJWKSource<>(new ProviderKeys(jwks.toURL()))),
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
        JWTClaimsSet claims = verify(token);
        try {
            return request.arrivalAs(Objects.requireNonNullElse(claims.getStringClaim("name"), request.name()))
                    .account(claims.getSubject());
        } catch (ParseException e) {
            throw refuse("its name claim is not text");
        }
    }

    /**
     * Checks a token, and returns its subject. A route can pass it the {@code Authorization} header as it is, since a
     * leading {@code Bearer} is left out.
     *
     * @throws DeniedException if the token is not valid, or is null, even where guests may play
     * @throws IOException if the provider's keys cannot be had
     */
    public String account(@Nullable String token) throws DeniedException, IOException {
        return verify(token).getSubject();
    }

    private JWTClaimsSet verify(@Nullable String token) throws DeniedException, IOException {
        if (token == null) {
            throw new DeniedException("Sign in to play.");
        }
        try {
            JWTClaimsSet claims = processor().process(token.replaceFirst("(?i)^Bearer +", ""), null);
            String subject = Objects.requireNonNullElse(claims.getSubject(), "");
            if (subject.isEmpty() || subject.codePointCount(0, subject.length()) > MAX_SUBJECT_LENGTH) {
                throw refuse("its sub claim must be 1 to " + MAX_SUBJECT_LENGTH + " characters");
            }
            return claims;
        } catch (KeySourceException e) {
            throw new IOException("the identity provider's keys cannot be fetched", e);
        } catch (ParseException e) {
            // The parser's own words may quote the token.
            throw refuse("it is not a well-formed JWT");
        } catch (BadJOSEException | JOSEException e) {
            throw refuse(String.valueOf(e.getMessage()));
        }
    }

    private DeniedException refuse(String cause) {
        refusals.note(cause);
        return new DeniedException("Your sign-in is not valid, or has run out. Sign in again.");
    }

    private DefaultJWTProcessor<SecurityContext> processor() {
        DefaultJWTProcessor<SecurityContext> processor = new DefaultJWTProcessor<>();
        processor.setJWSKeySelector(keys);
        processor.setJWSVerifierFactory(new Ed25519.VerifierFactory());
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
