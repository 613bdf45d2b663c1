package dev.isotick.internal.server.accounts;

import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.server.ids.RandomIds;
import dev.isotick.internal.server.ids.Signer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Signed proofs of an account, which the server need not keep. Each is its kind, then the account, the name and the time
 * when it runs out, then the signature, with dots between. So they hold on every node, and after a restart.
 */
public final class GuestTokens {
    /** How long a guest lasts who does not come back. Each visit renews them. */
    public static final Duration GUEST_LIFE = Duration.ofDays(365);

    private static final Duration PASS_LIFE = Duration.ofMinutes(10);
    private static final String GUEST = "isotick-guest";
    private static final String PASS = "isotick-pass";

    /** Whom a token is for. */
    public record Holder(String account, String name) {}

    private final Supplier<String> secret;
    private final LongSupplier clockMs;

    public GuestTokens(Supplier<String> secret, LongSupplier clockMs) {
        this.secret = secret;
        this.clockMs = clockMs;
    }

    public static String newAccount() {
        return Identity.GUEST_PREFIX + RandomIds.token();
    }

    /** Returns whether a credential is meant as a guest's, good or not. */
    public static boolean isGuest(String credential) {
        return credential.startsWith(GUEST + ".");
    }

    public String credential(Holder guest) {
        return write(GUEST, guest, GUEST_LIFE);
    }

    public Optional<Holder> guest(String credential) {
        return read(GUEST, credential);
    }

    /** Returns what lets anybody who was admitted ask for their news, without the admit handler being asked each second. */
    public String pass(Holder player) {
        return write(PASS, player, PASS_LIFE);
    }

    public Optional<Holder> passHolder(String pass) {
        return read(PASS, pass);
    }

    private String write(String kind, Holder holder, Duration life) {
        String claim = String.join(
                ".",
                kind,
                encode(holder.account),
                encode(holder.name),
                String.valueOf(clockMs.getAsLong() + life.toMillis()));
        return claim + "." + sign(claim);
    }

    private Optional<Holder> read(String kind, String token) {
        String[] parts = token.split("\\.", -1);
        boolean good = parts.length == 5
                && parts[0].equals(kind)
                && MessageDigest.isEqual(bytes(parts[4]), bytes(sign(token.substring(0, token.lastIndexOf('.')))))
                && Long.parseLong(parts[3]) > clockMs.getAsLong();
        return good ? Optional.of(new Holder(decode(parts[1]), decode(parts[2]))) : Optional.empty();
    }

    private String sign(String claim) {
        return new Signer(secret.get()).signInHex(claim);
    }

    private static String encode(String text) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes(text));
    }

    private static String decode(String text) {
        return new String(Base64.getUrlDecoder().decode(text), StandardCharsets.UTF_8);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
