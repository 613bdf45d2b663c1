package dev.isotick.internal.server.net.quic;

import dev.isotick.internal.server.ids.Signer;
import dev.isotick.internal.server.limits.AddressBlock;
import dev.isotick.internal.server.limits.ClientLimits;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicTokenHandler;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;

/**
 * Bounds the connections that have no session yet. While they are few, a new one is taken on trust, which saves it a
 * round trip. After that its sender must first return a token, which shows that its address is not forged, and costs
 * the server no memory. It runs on the listener's thread.
 *
 * <pre>
 * a token  u64 when it was made, its stamp, the connection id that the client first chose
 * </pre>
 */
final class HandshakeLimiter implements QuicTokenHandler {
    static final int MAX_ON_TRUST = 64;

    /** More than are taken on trust, so that forging a player's address cannot use up that player's share. */
    static final int MAX_PER_ADDRESS = 96;

    static final int MAX = 1024;
    static final int TOKEN_MS = 10_000;

    private static final int ID_OFFSET = Long.BYTES + Signer.BYTES;
    private static final int INVALID = -1;

    private final Signer signer = new Signer();
    private final LongSupplier clockMs;
    private final Map<AddressBlock, Integer> byAddress = new HashMap<>();
    private int count;

    HandshakeLimiter(LongSupplier clockMs) {
        this.clockMs = clockMs;
    }

    ClientLimits.Permit begin(InetAddress address) {
        AddressBlock sender = AddressBlock.of(address);
        count++;
        byAddress.merge(sender, 1, Integer::sum);
        AtomicBoolean open = new AtomicBoolean(true);
        return () -> {
            if (open.getAndSet(false)) {
                count--;
                byAddress.computeIfPresent(sender, (same, held) -> held == 1 ? null : held - 1);
            }
        };
    }

    @Override
    public boolean writeToken(ByteBuf out, ByteBuf connectionId, InetSocketAddress sender) {
        if (count < MAX_ON_TRUST) {
            return false;
        }
        long nowMs = clockMs.getAsLong();
        byte[] id = ByteBufUtil.getBytes(connectionId);
        out.writeLong(nowMs).writeBytes(stampOf(nowMs, sender, id)).writeBytes(id);
        return true;
    }

    /** A packet whose token is refused is dropped, and its sender sends it again later. */
    @Override
    public int validateToken(ByteBuf token, InetSocketAddress sender) {
        if (count >= MAX
                || byAddress.getOrDefault(AddressBlock.of(sender.getAddress()), 0) >= MAX_PER_ADDRESS
                || token.readableBytes() < ID_OFFSET) {
            return INVALID;
        }
        long madeMs = token.readLong();
        byte[] offered = ByteBufUtil.getBytes(token.readSlice(Signer.BYTES));
        return MessageDigest.isEqual(offered, stampOf(madeMs, sender, ByteBufUtil.getBytes(token)))
                        && clockMs.getAsLong() - madeMs <= TOKEN_MS
                ? ID_OFFSET
                : INVALID;
    }

    @Override
    public int maxTokenLength() {
        return ID_OFFSET + Quic.MAX_CONN_ID_LEN;
    }

    private byte[] stampOf(long madeMs, InetSocketAddress sender, byte[] connectionId) {
        return signer.sign(madeMs + " " + sender.getAddress().getHostAddress() + " "
                + HexFormat.of().formatHex(connectionId));
    }
}
