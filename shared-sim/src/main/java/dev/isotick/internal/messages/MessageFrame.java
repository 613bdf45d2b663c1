package dev.isotick.internal.messages;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.rules.MessageKind;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowCodec;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import org.jspecify.annotations.Nullable;

/**
 * One message, with its envelope. The host fills in the sender, which a client names only in a reply.
 *
 * <pre>
 * a frame     u8 MESSAGE, u16 id, signed(to), signed(from), text(the sender's name), count(call), count(replyTo), its row
 * a refusal   u8 REFUSED, u16 id, count(call), text(why)
 * </pre>
 *
 * @param to a seat, or one of the marks here
 * @param call the number that a caller gave its call, which a reply repeats; 0 for a plain message
 * @param replyTo the caller's connection, or 0 for the host. A call tells it, and the reply is addressed by it.
 */
public record MessageFrame(MessageKind kind, int to, int from, String name, int call, int replyTo, Data data) {
    public static final int HOST = -1;
    public static final int OTHERS = -2;
    public static final int ALL = -3;

    /** The address of a reply. */
    public static final int CALLER = -4;

    /** The sender that is neither a seat nor the host. */
    public static final int SPECTATOR = -2;

    public static final int MAX_REFUSAL_LENGTH = 120;

    public MessageFrame from(int seat, String senderName, int connection) {
        return new MessageFrame(
                kind, to, seat, senderName, call, to == CALLER ? replyTo : call == 0 ? 0 : connection, data);
    }

    /** Returns which of a connection's players sent it: the first, unless it is the reply of another who was called. */
    public int senderIn(Party party) {
        for (int player = 1; to == CALLER && player < party.size(); player++) {
            if (party.seat(player) == from) {
                return player;
            }
        }
        return 0;
    }

    public byte[] write() {
        BitWriter out = Control.MESSAGE
                .begin()
                .bits(kind.id, 16)
                .signed(to)
                .signed(from)
                .text(name)
                .count(call)
                .count(replyTo);
        RowCodec.write(out, kind.shape, WorldAccess.cells(data), 0);
        return out.toBytes();
    }

    public byte[] writeRefusal(String why) {
        return Control.REFUSED
                .begin()
                .bits(kind.id, 16)
                .count(to == CALLER ? 0 : call)
                .text(CodePoints.cut(why, MAX_REFUSAL_LENGTH))
                .toBytes();
    }

    /** Reads one that came reliably, after its control kind. */
    public static MessageFrame read(BitReader in, Rulebook rules) {
        return read(in, rules, true);
    }

    /** Reads one of this side's own control messages, if it would mean the same on another connection. A reply would not. */
    public static @Nullable MessageFrame toCarryOver(byte[] message, Rulebook rules) {
        BitReader in = BitReader.of(message);
        MessageFrame frame = Control.read(in) == Control.MESSAGE ? read(in, rules) : null;
        return frame == null || frame.to == CALLER ? null : frame;
    }

    public static MessageFrame readNote(BitReader in, Rulebook rules) {
        Control control = Control.read(in);
        if (control != Control.MESSAGE) {
            throw control.unexpected();
        }
        return read(in, rules, false);
    }

    public static MessageKind readKind(BitReader in, Rulebook rules) {
        int id = in.bits(16);
        for (MessageKind kind : rules.messages) {
            if (kind.id == id) {
                return kind;
            }
        }
        throw new Malformed("no message has the id " + id);
    }

    private static MessageFrame read(BitReader in, Rulebook rules, boolean reliable) {
        MessageKind kind = readKind(in, rules);
        if (kind.reliable != reliable) {
            throw new Malformed(
                    "'" + kind.shape.name + "' came the wrong way: it is " + (reliable ? "unreliable" : "reliable"));
        }
        int to = BitReader.within(in.signed(), CALLER, Layout.MAX_SEATS, "a message's address");
        int from = BitReader.within(in.signed(), SPECTATOR, Layout.MAX_SEATS, "a message's sender");
        MessageFrame frame = new MessageFrame(
                kind,
                to,
                from,
                in.text(Layout.MAX_NAME_LENGTH),
                in.count(),
                in.count(),
                WorldAccess.newData(kind.shape));
        RowCodec.read(in, kind.shape, WorldAccess.cells(frame.data), 0);
        in.end();
        return frame;
    }
}
