package dev.isotick.internal.host.room;

import dev.isotick.internal.messages.MessageDispatcher;
import dev.isotick.internal.messages.MessageFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks each message that a client sends, stamps it with its true sender, and sends it on. */
public final class MessageRouter {
    /** The host's own messages and handlers. */
    public final MessageDispatcher dispatcher;

    /** Each returns why a client's message is refused, or null. */
    public final List<Function<MessageFrame, @Nullable String>> checks = new ArrayList<>();

    private final Room room;

    MessageRouter(Room room) {
        this.room = room;
        dispatcher = new MessageDispatcher(room.rules, frame -> route(null, frame.from(MessageFrame.HOST, "", 0)));
    }

    void forward(Peer sender, MessageFrame offered, int bytes) {
        int player = offered.senderIn(sender.party());
        int seat = sender.seat() < 0 ? MessageFrame.SPECTATOR : sender.party().seat(player);
        MessageFrame frame = offered.from(seat, sender.name(player), sender.number());
        String refusal = sender.messageBudget().charge(frame.kind(), bytes, room.nowMs());
        for (int i = 0; refusal == null && i < checks.size(); i++) {
            refusal = checks.get(i).apply(frame);
        }
        if (refusal == null && !route(sender, frame)) {
            refusal = "nobody is in that seat";
        }
        if (refusal != null && frame.kind().reliable) {
            sender.send(frame.writeRefusal(refusal));
        }
    }

    /** Returns false if it is for one seat, and no person has that. */
    private boolean route(@Nullable Peer sender, MessageFrame frame) {
        int to = frame.to();
        boolean toMany = to == MessageFrame.ALL || to == MessageFrame.OTHERS;
        boolean toHost = to == MessageFrame.HOST
                || to == MessageFrame.ALL
                || (to == MessageFrame.OTHERS && sender != null)
                || (to == MessageFrame.CALLER && frame.replyTo() == 0);
        if (toHost) {
            dispatcher.receive(frame);
        }
        byte[] bytes = frame.write();
        boolean found = false;
        for (int i = 0; i < room.peers.size(); i++) {
            Peer peer = room.peers.get(i);
            boolean wanted = toMany
                    ? to == MessageFrame.ALL || peer != sender
                    : to == MessageFrame.CALLER
                            ? peer.number() == frame.replyTo()
                            : peer.party().has(to);
            found |= wanted;
            if (wanted && frame.kind().reliable) {
                peer.send(bytes);
            } else if (wanted) {
                peer.connection.notes.send(bytes);
            }
        }
        return found || toMany || toHost || to == MessageFrame.CALLER;
    }
}
