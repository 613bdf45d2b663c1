package dev.isotick.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.OctetKeyPair;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import dev.isotick.internal.server.jwt.DenialLog;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;

@Timeout(60)
class JwtTest {
    private final List<JWK> published = new CopyOnWriteArrayList<>();
    private final AtomicInteger fetches = new AtomicInteger();
    private final ListAppender<ILoggingEvent> log = new ListAppender<>();
    private final ch.qos.logback.classic.Logger logger =
            (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(DenialLog.class);
    private volatile int status = 200;
    private HttpServer provider;
    private ECKey key;
    private Jwt jwt;

    @BeforeEach
    void startProvider() throws Exception {
        key = newKey("one");
        published.add(key);
        provider = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        provider.createContext("/", exchange -> {
            fetches.incrementAndGet();
            byte[] body = new JWKSet(published).toString().getBytes(UTF_8);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        provider.start();
        jwt = Jwt.withKeysAt(
                new URI(
                        "http",
                        null,
                        provider.getAddress().getHostString(),
                        provider.getAddress().getPort(),
                        "/",
                        null,
                        null),
                "quiz");
        log.start();
        logger.addAppender(log);
        logger.setAdditive(false);
    }

    @AfterEach
    void stopProvider() {
        logger.detachAppender(log);
        logger.setAdditive(true);
        provider.stop(0);
    }

    @Test
    void aRouteGetsTheAccountFromABareTokenOrAHeader() throws Exception {
        String token = sign(claims(), key);

        for (String prefix : List.of("", "Bearer ", "bearer ")) {
            assertThat(jwt.account(prefix + token)).isEqualTo("ada");
        }
        assertDenied(null);
        assertDenied("Bearer ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"EdDSA", "Ed25519"})
    void anEd25519KeyIsAcceptedAndItsSignatureChecked(String algorithm) throws Exception {
        KeyPair pair = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
        byte[] x = SubjectPublicKeyInfo.getInstance(pair.getPublic().getEncoded())
                .getPublicKeyData()
                .getBytes();
        published.add(new OctetKeyPair.Builder(Curve.Ed25519, Base64URL.encode(x))
                .keyID("ed")
                .build());
        JWSHeader.Builder header = new JWSHeader.Builder(JWSAlgorithm.parse(algorithm)).keyID("ed");
        String token = sign(header, pair);

        assertThat(jwt.account(token)).isEqualTo("ada");
        assertDenied(sign(header, KeyPairGenerator.getInstance("Ed25519").generateKeyPair()));
        assertDenied(token.substring(0, token.length() - 8));
        assertDenied(sign(header.criticalParams(Set.of("unknown")).customParam("unknown", 1), pair));
    }

    @Test
    void aRotatedKeyWorksAtOnceEvenAfterAStrangersKey() throws Exception {
        assertThat(jwt.account(sign(claims(), key))).isEqualTo("ada");
        assertDenied(sign(claims(), newKey("stranger")));

        ECKey rotated = newKey("two");
        published.add(rotated);

        assertThat(jwt.account(sign(claims(), rotated))).isEqualTo("ada");
    }

    @Test
    void aFloodOfUnknownKeysIsDeniedAndCostsTheProviderAFetchASecond() throws Exception {
        List<Thread> strangers = new ArrayList<>();
        List<Exception> refusals = new CopyOnWriteArrayList<>();
        for (int i = 0; i < 30; i++) {
            String token = sign(claims(), newKey("stranger-" + i));
            strangers.add(new Thread(() -> {
                try {
                    jwt.account(token);
                } catch (DeniedException | IOException e) {
                    refusals.add(e);
                }
            }));
        }
        long startNanos = System.nanoTime();

        strangers.forEach(Thread::start);
        for (Thread stranger : strangers) {
            stranger.join();
        }

        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos);
        assertThat(refusals).hasSize(30).hasOnlyElementsOfType(DeniedException.class);
        assertThat((long) fetches.get()).isLessThanOrEqualTo(1 + seconds);
    }

    @Test
    void aProviderThatIsDownIsAFailureAndNotADenial() {
        status = 500;

        assertThatThrownBy(() -> jwt.account(sign(claims(), key))).isInstanceOf(IOException.class);
    }

    @Test
    void aSubjectMustHave1To255Characters() throws Exception {
        String longest = "😀".repeat(255);

        assertThat(jwt.account(sign(claims().subject(longest), key))).isEqualTo(longest);
        for (String subject : List.of("", "a".repeat(256))) {
            JoinRequest join = new JoinRequest(
                    null, null, false, "", 1, sign(claims().subject(subject), key), null, name -> null, "", null);
            assertThatThrownBy(() -> jwt.admit(join)).isInstanceOf(DeniedException.class);
        }
    }

    @Test
    void theCauseOfARefusalIsLoggedOnceWithoutTheToken() throws Exception {
        String expired = sign(claims().expirationTime(Date.from(Instant.EPOCH)), key);

        assertDenied(expired);
        assertDenied(expired);
        assertDenied("hunter2");

        assertThat(log.list)
                .extracting(ILoggingEvent::getFormattedMessage)
                .containsExactly("refused a token: Expired JWT", "refused a token: it is not a well-formed JWT");
    }

    @Test
    void aFloodOfCausesLeavesAFewShortLines() throws Exception {
        for (int i = 0; i < 50; i++) {
            SignedJWT token = new SignedJWT(
                    new JWSHeader.Builder(JWSAlgorithm.ES256)
                            .type(new JOSEObjectType(i + "\nWARN forged".repeat(99)))
                            .build(),
                    claims().build());
            token.sign(new ECDSASigner(key));
            assertDenied(token.serialize());
        }

        assertThat(log.list)
                .extracting(ILoggingEvent::getFormattedMessage)
                .hasSize(10)
                .allMatch(line -> line.matches("[ -~]{1,250}"));
    }

    private void assertDenied(String token) {
        assertThatThrownBy(() -> jwt.account(token)).isInstanceOf(DeniedException.class);
    }

    private static ECKey newKey(String id) throws JOSEException {
        return new ECKeyGenerator(Curve.P_256).keyID(id).generate();
    }

    private static JWTClaimsSet.Builder claims() {
        return new JWTClaimsSet.Builder()
                .subject("ada")
                .audience("quiz")
                .expirationTime(Date.from(Instant.now().plusSeconds(3600)));
    }

    private static String sign(JWTClaimsSet.Builder claims, ECKey key) throws JOSEException {
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.ES256).keyID(key.getKeyID()).build(), claims.build());
        token.sign(new ECDSASigner(key));
        return token.serialize();
    }

    private static String sign(JWSHeader.Builder header, KeyPair pair) throws GeneralSecurityException {
        byte[] content = new SignedJWT(header.build(), claims().build()).getSigningInput();
        Signature signature = Signature.getInstance("Ed25519");
        signature.initSign(pair.getPrivate());
        signature.update(content);
        return new String(content, UTF_8) + "." + Base64URL.encode(signature.sign());
    }
}
