package dev.isotick.internal.server.client;

import dev.isotick.connect.Link;
import dev.isotick.internal.server.net.ClientLink;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** A link that another thread is opening, and then that link. */
public final class PendingLink extends Link {
    private final String name;
    private final boolean reliable;
    private final CompletableFuture<ClientLink> opening;
    private @Nullable ClientLink open;
    private @Nullable Closure closure;

    public PendingLink(String name, boolean reliable, CompletableFuture<ClientLink> opening) {
        this.name = name;
        this.reliable = reliable;
        this.opening = opening;
    }

    @Override
    public boolean hasOpened() {
        return link() != null;
    }

    @Override
    public String refusal() {
        Closure why = open == null || closure != null || packetsReceived() > 0 ? null : open.closure();
        return why != null && why.reason() == CloseReason.LOST ? why.detail() : "";
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean reliable() {
        return reliable;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // One that never opens needs no closing.
    public void close(Closure why) {
        if (closure() == null) {
            closure = why;
        }
        opening.thenAccept(link -> link.close(why));
    }

    @Override
    public @Nullable Closure closure() {
        ClientLink link = link();
        return closure != null || link == null ? closure : link.closure();
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        return open != null && open.send(packet, length, nowMs);
    }

    @Override
    protected byte @Nullable [] read(double nowMs) {
        return open == null ? null : open.receive(nowMs);
    }

    private @Nullable ClientLink link() {
        if (open == null && closure == null && opening.isDone()) {
            try {
                open = opening.join();
            } catch (CompletionException e) {
                closure = CloseReason.LOST.because(String.valueOf(e.getMessage()));
            }
        }
        return open;
    }
}
