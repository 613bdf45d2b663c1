package dev.isotick.internal.browser;

import dev.isotick.connect.Link;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** What a browser's transports have in common: the packets that wait to be polled, and how the link ended. */
public abstract class BrowserLink extends Link {
    private static final int MAX_WAITING_PACKETS = 4096;

    private final ArrayDeque<byte[]> waiting = new ArrayDeque<>();
    private final Runnable onNews;
    private @Nullable Closure closure;
    private boolean opened;
    private String refusal = "";

    /** Takes what to do when there is something new to poll. It is not called before the constructor returns. */
    BrowserLink(Runnable onNews) {
        this.onNews = onNews;
    }

    @Override
    public final boolean hasOpened() {
        return opened;
    }

    @Override
    public final String refusal() {
        return refusal;
    }

    @Override
    public final void close(Closure why) {
        if (closure == null) {
            closure = why;
            hangUp(why.reason().socketCode());
        }
    }

    @Override
    public final @Nullable Closure closure() {
        return waiting.isEmpty() ? closure : null;
    }

    @Override
    protected final byte @Nullable [] read(double nowMs) {
        return waiting.poll();
    }

    abstract void hangUp(int code);

    final boolean hasEnded() {
        return closure != null;
    }

    final void opened() {
        opened = true;
        onNews.run();
    }

    final void arrived(byte[] packet) {
        if (waiting.size() < MAX_WAITING_PACKETS) {
            waiting.add(packet);
        }
        onNews.run();
    }

    final void closed(int code, String words) {
        if (closure == null) {
            closure = CloseReason.ofSocketCode(code).because(words);
            if (code == CloseReason.LOST.socketCode() && packetsReceived() == 0 && waiting.isEmpty()) {
                opened = true;
                refusal = words;
            }
        }
        onNews.run();
    }
}
