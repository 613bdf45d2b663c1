package dev.isotick.internal.rules;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.RowCodec;
import dev.isotick.internal.store.Shape;
import dev.isotick.world.Data;
import org.jspecify.annotations.Nullable;

/** Who a player is outside the match: an account's id, or nothing for a guest, and what was loaded for them. */
public record Identity(String account, @Nullable Data profile) {
    public static final int MAX_ACCOUNT_LENGTH = 255;
    public static final Identity GUEST = new Identity("", null);

    public void write(BitWriter out) {
        out.text(account).flag(profile != null);
        if (profile != null) {
            RowCodec.write(out, profile.shape(), profile.cells(), 0);
        }
    }

    public static Identity read(BitReader in, Shape profileShape) {
        String account = in.text(MAX_ACCOUNT_LENGTH);
        Data profile = in.flag() ? new Data(profileShape) : null;
        if (profile != null) {
            RowCodec.read(in, profileShape, profile.cells(), 0);
        }
        return new Identity(account, profile);
    }
}
