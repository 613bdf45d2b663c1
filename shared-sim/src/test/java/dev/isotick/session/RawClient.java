package dev.isotick.session;

import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.wire.Limits;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.InProcessTransport;

/** A client that speaks the protocol by hand, to send what an honest one never would. */
final class RawClient implements Connection.Endpoint {
    final Connection connection;

    private final TestMatch match;
    private final Squares game;
    private final int[] before;

    RawClient(TestMatch match, Squares game) {
        this.match = match;
        this.game = game;
        before = game.rulebook().inputs.neutral(1);
        InProcessTransport wire = new InProcessTransport();
        match.host().accept(wire.otherEnd());
        connection = new Connection(wire, Limits.CLIENT, this, match.nowMs());
        connection.stateIn = (in, sequence, nowMs) -> false;
        connection.messages.send(Control.HELLO
                .begin()
                .bits(game.rulebook().fingerprint(), 32)
                .text(match.host().reserve("raw").ticket())
                .toBytes());
        exchange();
        exchange();
    }

    void sendPresses(int seat, int firstTick, int ticks) {
        Pad pad = GameAccess.newPad(game.rulebook());
        int[] input = before.clone();
        BitWriter block =
                new BitWriter().count(seat).bits(0, 1).bits(firstTick, 31).count(ticks - 1);
        for (int i = 0; i < ticks; i++) {
            pad.press(game.fire);
            GameAccess.sample(pad, input, 0);
            game.rulebook().inputs.write(block, input, seat == 0 ? before : before.clone(), 0);
        }
        send(block.count(0));
    }

    void send(BitWriter block) {
        connection.streamOut.append(block);
        exchange();
    }

    void exchange() {
        connection.sendTicks();
        connection.flush();
        match.run(0.05);
        connection.receive(match.nowMs(), 60_000);
    }

    @Override
    public void message(byte[] message) {}

    @Override
    public void readClock(BitReader in, double nowMs) {
        throw new AssertionError("a pong came with no ping");
    }

    @Override
    public boolean writeClock(BitWriter out, double nowMs) {
        return false;
    }
}
