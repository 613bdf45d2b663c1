package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.limits.Rate;
import dev.isotick.internal.server.limits.Refusal;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells the operator from everyone else, and limits guessing. */
final class AdminToken {
    private final byte[] token;
    private final ClientLimits limits;

    AdminToken(String token, ClientLimits limits) {
        this.token = token.getBytes(UTF_8);
        this.limits = limits;
    }

    /**
     * Returns whether an {@code Authorization} header has the token. Where that is needed, an address that has guessed
     * too often is refused. Elsewhere the header may be meant for the author's code, so such an address only loses the
     * operator's freedom from rates, which would give a right guess away.
     */
    boolean isShown(@Nullable String authorization, InetAddress client, boolean needed) {
        String[] words = Objects.requireNonNullElse(authorization, "").split(" +", 2);
        if (words.length < 2 || !words[0].equalsIgnoreCase("Bearer")) {
            return false;
        }
        boolean right = MessageDigest.isEqual(token, words[1].getBytes(UTF_8));
        try {
            limits.countGuess(needed ? Rate.WRONG_TOKENS : Rate.OTHER_TOKENS, client, !right);
            return right;
        } catch (Refusal tooMany) {
            if (needed) {
                throw tooMany;
            }
            return false;
        }
    }
}
