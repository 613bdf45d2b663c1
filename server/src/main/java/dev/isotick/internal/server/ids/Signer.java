package dev.isotick.internal.server.ids;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Signs what the server hands out, so that it knows it again without having kept it. */
public final class Signer {
    public static final int BYTES = 16;

    private final Mac mac;

    /** Makes one whose signatures are good until the process ends. */
    public Signer() {
        this(RandomIds.token());
    }

    public Signer(String secret) {
        try {
            mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has HMAC-SHA256", e);
        }
    }

    public synchronized byte[] sign(String text) {
        return Arrays.copyOf(mac.doFinal(text.getBytes(UTF_8)), BYTES);
    }

    public String signInHex(String text) {
        return HexFormat.of().formatHex(sign(text));
    }
}
