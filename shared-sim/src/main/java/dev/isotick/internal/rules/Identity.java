package dev.isotick.internal.rules;

import dev.isotick.world.Data;
import org.jspecify.annotations.Nullable;

/** Who a player is outside the match: an account's id, or nothing, and what was loaded for them. */
public record Identity(String account, @Nullable Data profile) {
    public static final int MAX_ACCOUNT_LENGTH = 255;
    public static final Identity GUEST = new Identity("", null);

    /** The accounts that a server issues by itself start with this. */
    public static final String GUEST_PREFIX = "guest:";

    /** Returns the account if its owner has signed in, or else nothing. All tabs of a browser are the same guest. */
    public String signedIn() {
        return account.startsWith(GUEST_PREFIX) ? "" : account;
    }
}
