package dev.isotick.internal.server.room.relay;

import dev.isotick.internal.bits.SlidingSum;
import dev.isotick.internal.host.room.PassHolder;
import dev.isotick.internal.server.net.websocket.WebSocketFrame;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * One player's seat in a relay room, which outlives their socket. It keeps the last of what it was sent, and both ends
 * count messages, so a player who comes back can be given just what they missed.
 */
final class RelaySeat extends PassHolder {
    private static final int MAX_KEPT_BYTES = 256 * 1024;

    /** What keeping a message costs beyond its payload, so that tiny ones are bounded too. */
    private static final int ENTRY_BYTES = 64;

    final int number;
    final String name;
    final SlidingSum bytesIn = new SlidingSum();
    final SlidingSum bytesOut = new SlidingSum();

    /** Null before its player first connects, and while they are lost. */
    @Nullable
    RelaySocket socket;

    boolean joined;
    long lostMs;

    /** How many of its player's messages have been taken since their last welcome. */
    long received;

    private final Deque<WebSocketFrame> kept = new ArrayDeque<>();
    private int keptBytes;
    private long sent;

    /** Whether the counts are of what its player has seen. They are not, for a seat from an earlier process. */
    private boolean counting;

    RelaySeat(int number, String name) {
        this.number = number;
        this.name = name;
    }

    /** Gives it to a socket that has shown its ticket. The newest wins. */
    void plugIn(RelaySocket newer) {
        unplug(CloseReason.REPLACED.because("a newer socket has this seat"));
        ticket = null;
        joined = true;
        socket = newer;
        newer.seat = this;
    }

    void unplug(Closure why) {
        if (socket != null) {
            socket.link.close(why);
            socket.seat = null;
            socket = null;
        }
    }

    void send(int opcode, byte[] message) {
        sent++;
        kept.add(new WebSocketFrame(opcode, message));
        keptBytes += message.length + ENTRY_BYTES;
        while (keptBytes > MAX_KEPT_BYTES) {
            keptBytes -= kept.remove().payload().length + ENTRY_BYTES;
        }
        if (socket != null) {
            socket.send(opcode, message);
        }
    }

    /** Returns whether it still has all that came after the first so many. */
    boolean canReplayAfter(long count) {
        return counting && count <= sent && count >= sent - kept.size();
    }

    void replayAfter(long count, RelaySocket to) {
        kept.stream().skip(count - (sent - kept.size())).forEach(each -> to.send(each.opcode(), each.payload()));
    }

    void startCounting() {
        counting = true;
        kept.clear();
        keptBytes = 0;
        sent = 0;
        received = 0;
    }

    Relay.Member describe(long nowMs) {
        bytesIn.moveTo((double) nowMs);
        bytesOut.moveTo((double) nowMs);
        return new Relay.Member(
                number,
                name,
                socket == null ? "lost" : "here",
                nowMs - (socket == null ? lostMs : socket.heardMs),
                Math.round(bytesIn.perSecond()),
                Math.round(bytesOut.perSecond()));
    }
}
