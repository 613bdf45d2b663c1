package dev.isotick.internal.server.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.match.Names;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.limits.TokenBucket;
import dev.isotick.internal.server.tick.WriteBatch;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The host's end of a player's link. It holds what every transport has in common: its rate, and how it ended. */
public abstract class PlayerLink extends Transport {
    private static final int MAX_REASON_BYTES = 120;

    private final WriteBatch writes;
    private final Executor ioThread;
    private final int packetsPerSecond;
    private final TokenBucket packets;
    private final AtomicReference<@Nullable Closure> closure = new AtomicReference<>();

    protected PlayerLink(WriteBatch writes, Executor ioThread, Config config) {
        this.writes = writes;
        this.ioThread = ioThread;
        packetsPerSecond = config.limits.packetsPerSecond;
        packets = new TokenBucket(packetsPerSecond, nowMs());
    }

    /** Returns a closure's detail, on one line and as short as a close frame needs. It is cut between characters. */
    public static String reasonText(Closure why) {
        CharBuffer text = CharBuffer.wrap(Names.clean(why.detail(), MAX_REASON_BYTES));
        UTF_8.newEncoder().encode(text, ByteBuffer.allocate(MAX_REASON_BYTES), true);
        return text.flip().toString();
    }

    /**
     * Returns what a link that is turned away at the door is closed with. It is always worth another try, since the
     * client's next step is to ask the lobby, whose word is final.
     */
    public static Closure closureFor(Refusal refusal) {
        return CloseReason.LOST.because(String.valueOf(refusal.getMessage()));
    }

    /** Notes why it ended, and returns whether that is news. */
    public final boolean ended(Closure why) {
        return closure.compareAndSet(null, why);
    }

    @Override
    public @Nullable Closure closure() {
        return closure.get();
    }

    protected final boolean hasEnded() {
        return closure.get() != null;
    }

    /** Counts something that the peer sent. On the thread that reads the link. */
    protected final boolean isWithinRate() {
        return packets.spend(1, nowMs());
    }

    /** Returns what a link that is over its rate is closed with. */
    protected final Closure flood() {
        return CloseReason.BAD_PACKET.because("more than " + packetsPerSecond + " packets a second");
    }

    /** Has the I/O thread run a write, with the rest of this tick's. On the tick thread. */
    protected final void afterTick(Runnable write) {
        writes.add(ioThread, write);
    }

    private static long nowMs() {
        return System.nanoTime() / 1_000_000;
    }
}
