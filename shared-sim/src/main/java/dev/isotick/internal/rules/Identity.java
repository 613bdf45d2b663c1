package dev.isotick.internal.rules;

import dev.isotick.world.Data;
import org.jspecify.annotations.Nullable;

/** Who a player is outside the match: an account's id, or nothing for a guest, and what was loaded for them. */
public record Identity(String account, @Nullable Data profile) {
    public static final int MAX_ACCOUNT_LENGTH = 255;
    public static final Identity GUEST = new Identity("", null);
}
