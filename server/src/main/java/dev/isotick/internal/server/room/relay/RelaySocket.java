package dev.isotick.internal.server.room.relay;

import dev.isotick.internal.server.config.LimitFlags;
import dev.isotick.internal.server.limits.TokenBucket;
import dev.isotick.internal.server.net.websocket.WebSocketFrame;
import dev.isotick.internal.server.net.websocket.WebSocketLink;
import dev.isotick.transport.CloseReason;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One WebSocket in a relay room, and the bounds on it. */
final class RelaySocket {
    private static final int MAX_UNSENT_BYTES = 2 * 1024 * 1024;
    private static final int PING_MS = 15_000;
    private static final int SILENCE_MS = 45_000;
    private static final int GOING_AWAY = 1001;

    final WebSocketLink link;

    /** Null until it has shown a ticket, and once another has its seat. */
    @Nullable
    RelaySeat seat;

    long heardMs;

    private final LimitFlags limits;
    private final LongSupplier clockMs;
    private final long openedMs;
    private final TokenBucket messages;
    private final TokenBucket bytes;
    private long pingedMs;

    RelaySocket(WebSocketLink link, LimitFlags limits, LongSupplier clockMs) {
        this.link = link;
        this.limits = limits;
        this.clockMs = clockMs;
        openedMs = clockMs.getAsLong();
        heardMs = openedMs;
        pingedMs = openedMs;
        messages = new TokenBucket(limits.messagesPerSecond, openedMs);
        bytes = new TokenBucket(limits.relayBytesPerSecond, openedMs);
        link.carryMessages(limits.relayMessageBytes, MAX_UNSENT_BYTES);
    }

    /** Returns the next text or binary message, or null. This ends, since every frame counts towards the rate. */
    @Nullable
    WebSocketFrame nextMessage() {
        for (WebSocketFrame frame = link.nextFrame(); frame != null; frame = link.nextFrame()) {
            heardMs = clockMs.getAsLong();
            if (frame.opcode() == WebSocketFrame.CLOSE) {
                // A tab that goes away may be reloading.
                link.close(
                        frame.closeCode() == GOING_AWAY
                                ? CloseReason.LOST.because("the socket closed")
                                : CloseReason.LEFT.because(""));
            } else if (!messages.spend(1, heardMs)) {
                refuse("more than " + limits.messagesPerSecond + " messages a second");
            } else if (!bytes.spend(frame.payload().length, heardMs)) {
                refuse("more than " + limits.relayBytesPerSecond + " bytes a second");
            } else if (frame.opcode() == WebSocketFrame.TEXT || frame.opcode() == WebSocketFrame.BINARY) {
                return frame;
            }
        }
        return null;
    }

    /** Pings, which a browser answers even from a hidden tab, and gives up on a peer that is silent or shows no ticket. */
    void checkTimers(long nowMs) {
        if (seat == null) {
            if (nowMs - openedMs > 1000L * limits.handshakeSeconds) {
                link.close(CloseReason.BAD_TICKET.because("no ticket came in " + limits.handshakeSeconds + " s"));
            }
        } else if (nowMs - heardMs > SILENCE_MS) {
            link.close(CloseReason.LOST.because("nothing was heard for " + SILENCE_MS / 1000 + " s"));
        } else if (nowMs - pingedMs >= PING_MS) {
            pingedMs = nowMs;
            send(WebSocketFrame.PING, new byte[0]);
        }
    }

    void send(int opcode, byte[] message) {
        link.sendFrame(opcode, message, message.length);
    }

    void refuse(String fault) {
        link.close(CloseReason.BAD_PACKET.because(fault));
    }
}
