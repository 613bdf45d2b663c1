package dev.isotick.internal.server.join;

import dev.isotick.internal.server.limits.AddressBlock;
import java.net.InetAddress;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Whoever asks for a seat or a room, and what they say of themselves. None of it has been checked but {@code operator} and {@code guest}.
 *
 * @param players how many seats they want; none to watch
 * @param guest the account of their guest, or nothing
 * @param transfer the key of a {@link Transfer}, or nothing
 */
public record Visitor(
        InetAddress address,
        boolean operator,
        String name,
        int players,
        @Nullable String credential,
        Function<String, @Nullable String> headers,
        String guest,
        String transfer) {
    AddressBlock block() {
        return operator ? AddressBlock.SERVER : AddressBlock.of(address);
    }
}
