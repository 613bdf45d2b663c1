package dev.isotick.internal.messages;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.rules.MessageKind;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.wire.Notes;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** One side's handlers, and its calls that await a reply. What arrives waits for {@link #deliver}, outside any decoder. */
public final class MessageDispatcher {
    public static final int CALL_MS = 10_000;

    private static final int MAX_OPEN_CALLS = 256;

    /** Who handles a kind of message. */
    public record Listener(MessageKind kind, Consumer<MessageFrame> handler) {}

    private record Call(
            int number, int to, double expiresMs, Consumer<MessageFrame> onReply, Consumer<String> onFailure) {}

    public final List<Listener> listeners = new ArrayList<>();

    private final Rulebook rules;
    private final Predicate<MessageFrame> outlet;
    private final List<Call> calls = new ArrayList<>();

    /** Emptied on each poll, so it holds no more than one poll takes in. */
    private final ArrayDeque<Runnable> arrived = new ArrayDeque<>();

    private int callsMade;
    private double nowMs;

    /** Takes the way out, which returns false if it cannot take a message. */
    public MessageDispatcher(Rulebook rules, Predicate<MessageFrame> outlet) {
        this.rules = rules;
        this.outlet = outlet;
    }

    public boolean send(int to, Data data) {
        return post(to, MessageFrame.HOST, data, 0, 0);
    }

    /** A reply names the seat that was called, since a connection may have several. */
    public boolean reply(MessageFrame call, Data data) {
        return post(MessageFrame.CALLER, Math.max(MessageFrame.HOST, call.to()), data, call.call(), call.replyTo());
    }

    public boolean call(int to, Data data, Consumer<MessageFrame> onReply, Consumer<String> onFailure) {
        if (to == MessageFrame.ALL || to == MessageFrame.OTHERS) {
            throw new IllegalArgumentException("a call goes to the host or to one seat");
        }
        return calls.size() < MAX_OPEN_CALLS
                && post(to, MessageFrame.HOST, data, ++callsMade, 0)
                && calls.add(new Call(callsMade, to, nowMs + CALL_MS, onReply, onFailure));
    }

    public void receive(MessageFrame frame) {
        arrived.add(() -> {
            if (frame.to() == MessageFrame.CALLER) {
                answer(frame);
                return;
            }
            // A handler may add or remove handlers.
            for (Listener listener : new ArrayList<>(listeners)) {
                if (listener.kind == frame.kind() && listeners.contains(listener)) {
                    listener.handler.accept(frame);
                }
            }
        });
    }

    /** Fails the call that the host refused, or if it was a plain message, tells {@code otherwise}. */
    public void readRefusal(BitReader in, BiConsumer<String, String> otherwise) {
        refuse(MessageFrame.readKind(in, rules), in.count(), in.text(MessageFrame.MAX_REFUSAL_LENGTH), otherwise);
    }

    /** Does the same for a message that cannot be known to have arrived. */
    public void refuse(MessageKind kind, int number, String why, BiConsumer<String, String> otherwise) {
        arrived.add(() -> {
            if (number == 0) {
                otherwise.accept(kind.shape.name, why);
            }
            fail(call -> call.number == number, why);
        });
    }

    /** Runs the handlers of what had arrived, and gives up on the calls that are overdue. */
    public void deliver(double timeMs) {
        nowMs = timeMs;
        // A handler may close its session, which delivers the rest.
        for (int left = arrived.size(); left > 0 && !arrived.isEmpty(); left--) {
            arrived.remove().run();
        }
        if (!calls.isEmpty()) {
            fail(call -> nowMs > call.expiresMs, "no reply came in " + CALL_MS / 1000 + " s");
        }
    }

    /** Returns whether nothing waits to be delivered, and no call for its reply. */
    public boolean isIdle() {
        return arrived.isEmpty() && calls.isEmpty();
    }

    /** Fails the calls that have been made to a seat so far, once the replies that have arrived are delivered. */
    public void failCallsTo(int seat, String why) {
        int newest = callsMade;
        arrived.add(() -> fail(call -> call.to == seat && call.number <= newest, why));
    }

    public void failAll(String why) {
        fail(call -> true, why);
    }

    private boolean post(int to, int from, Data data, int call, int replyTo) {
        MessageFrame frame =
                new MessageFrame(rules.messageKind(WorldAccess.shape(data)), to, from, "", call, replyTo, data.copy());
        if (!frame.kind().reliable && frame.write().length > Notes.MAX_BYTES - 4 * Layout.MAX_NAME_LENGTH) {
            throw new IllegalArgumentException(
                    "this '" + WorldAccess.shape(data).name + "' is too large to go unreliably, in one packet");
        }
        return outlet.test(frame);
    }

    /** Only whoever was called can answer. */
    private void answer(MessageFrame reply) {
        for (int i = 0; i < calls.size(); i++) {
            if (calls.get(i).number == reply.call() && calls.get(i).to == reply.from()) {
                calls.remove(i).onReply.accept(reply);
                return;
            }
        }
    }

    private void fail(Predicate<Call> which, String why) {
        for (Call call : new ArrayList<>(calls)) {
            if (which.test(call) && calls.remove(call)) {
                call.onFailure.accept(why);
            }
        }
    }
}
