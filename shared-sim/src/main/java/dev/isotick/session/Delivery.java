package dev.isotick.session;

import dev.isotick.game.GameAccess;
import dev.isotick.game.Message;
import dev.isotick.internal.messages.MessageDispatcher;
import dev.isotick.internal.messages.MessageFrame;
import dev.isotick.world.Data;

/** A message that has arrived. The host vouches for who sent it. */
public final class Delivery {
    private final MessageDispatcher dispatcher;
    private final MessageFrame frame;

    Delivery(MessageDispatcher dispatcher, MessageFrame frame) {
        this.dispatcher = dispatcher;
        this.frame = frame;
    }

    /** Returns whether it is of a kind. */
    public boolean is(Message message) {
        return frame.kind() == GameAccess.kind(message);
    }

    /** Returns what it carries. */
    public Data data() {
        return frame.data();
    }

    /** Returns whom it was sent to. */
    public To to() {
        return new To(frame.to());
    }

    /** Returns its sender's seat, or -1 for the host or a spectator. */
    public int seat() {
        return Math.max(-1, frame.from());
    }

    /** Returns whether the host sent it. */
    public boolean fromHost() {
        return frame.from() == MessageFrame.HOST;
    }

    /** Returns its sender's name, which is empty for the host. */
    public String name() {
        return frame.name();
    }

    /** Returns whether its sender is waiting for a {@link #reply}. */
    public boolean isCall() {
        return frame.call() != 0 && frame.to() != MessageFrame.CALLER;
    }

    /** Answers a call, now or later, with a message of any kind. False means that it was no call, or could not go. */
    public boolean reply(Data answer) {
        return isCall() && dispatcher.reply(frame, answer);
    }
}
