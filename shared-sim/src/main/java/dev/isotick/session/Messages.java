package dev.isotick.session;

import dev.isotick.game.GameAccess;
import dev.isotick.game.Message;
import dev.isotick.internal.messages.MessageDispatcher;
import dev.isotick.world.Data;
import java.util.function.Consumer;

/**
 * Sends and receives a game's messages, on a host or in a session. Handlers run from {@code poll}, never inside a tick.
 * Reliable messages arrive exactly once and in order, across a resume too. A session is told, as of a refusal, of one
 * that was on its way when its host restarted. What is queued before a leave, a kick or a close is sent once more, but
 * nothing is left to resend it.
 */
public final class Messages {
    /** A handler that was added. */
    @FunctionalInterface
    public interface Subscription {
        /** Stops it from being called. */
        void remove();
    }

    private final MessageDispatcher dispatcher;

    Messages(MessageDispatcher dispatcher) {
        this.dispatcher = dispatcher;
    }

    /** Adds a handler for a kind of message. */
    public Subscription on(Message message, Consumer<Delivery> handler) {
        MessageDispatcher.Listener listener = new MessageDispatcher.Listener(
                GameAccess.kind(message), frame -> handler.accept(new Delivery(dispatcher, frame)));
        dispatcher.listeners.add(listener);
        return () -> dispatcher.listeners.remove(listener);
    }

    /**
     * Sends a message. If the host refuses a reliable one, the session's listener hears why.
     *
     * @return false if it was not taken: there is no match yet, too many are waiting, or on a host, nobody has that seat
     */
    public boolean send(To to, Data message) {
        return dispatcher.send(to.address, message);
    }

    /**
     * Sends a message to the host or to one seat, and waits 10 s for a {@linkplain Delivery#reply reply}. The reply
     * comes from the seat that was called, even one that shares a connection. A host's call fails at once if that
     * player leaves.
     *
     * @return false if it was not taken. Otherwise exactly one of the two callbacks will run.
     */
    public boolean call(To to, Data message, Consumer<Delivery> onReply, Consumer<String> onFailure) {
        return dispatcher.call(
                to.address, message, frame -> onReply.accept(new Delivery(dispatcher, frame)), onFailure);
    }
}
