package dev.isotick.internal.host.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.client.input.InputOutbox;
import dev.isotick.internal.client.input.KeptActions;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.wire.Rejection;
import dev.isotick.internal.wire.Rejections;
import dev.isotick.internal.wire.StreamReceiver;
import dev.isotick.internal.wire.StreamSender;
import dev.isotick.math.Dice;
import dev.isotick.math.Vec2;
import dev.isotick.world.Sampler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class InputInboxTest extends DecoderContract {
    private final Sampler game = new Sampler();
    private final Rulebook rules = game.rulebook();
    private final List<Frame> predicted = new ArrayList<>();

    @Override
    protected byte[] valid(Dice dice) {
        Pad pad = GameAccess.newPad(rules);
        StreamSender stream = new StreamSender(1000);
        InputOutbox outbox = new InputOutbox(rules, new KeptActions(pad), 0, 1, stream);
        predicted.clear();
        for (int tick = 1; tick <= 6; tick++) {
            pad.set(game.move, Vec2.polar(dice.angle(), dice.fraction()));
            pad.set(game.fire, dice.chance(1, 2));
            pad.set(game.gear, dice.below(3));
            if (dice.chance(1, 3)) {
                pad.act(game.randomOrder(dice));
            }
            outbox.sample(tick, tick);
            predicted.add(new Frame(rules));
            outbox.predict(predicted.get(tick - 1), tick, 1);
        }
        outbox.closeBlock();
        BitWriter packet = new BitWriter();
        stream.write(packet, 1000, false, 0);
        StreamReceiver receiver = new StreamReceiver(2000);
        receiver.read(BitReader.of(packet.toBytes()), false, 0);
        BitReader block = receiver.next();
        int length = block.remaining();
        int at = block.bytes(length);
        return Arrays.copyOfRange(block.buffer(), at, at + length);
    }

    @Override
    protected void decode(BitReader in) {
        take(in);
    }

    @Property(tries = 100)
    void theHostTakesWhatTheClientPredicted(@ForAll int seed) {
        assertThat(take(BitReader.of(valid(Dice.seeded(seed)))))
                .zipSatisfy(
                        predicted,
                        (taken, guess) -> assertThat(taken.sameAs(guess)).isTrue());
    }

    @Test
    void eachWayOfTurningAnInputAwayIsCounted() {
        Rejections rejections = new Rejections();
        Inboxes inbox = inbox();
        inbox.restart(rejections);
        for (int tick : new int[] {871, 1000, 1001, 1001, 1256}) {
            BitWriter block = new BitWriter()
                    .count(0)
                    .bits(0, 1)
                    .bits(tick, 31)
                    .count(0)
                    .bits(0, 1)
                    .count(0);
            inbox.read(BitReader.of(block.toBytes()), 1000, 1000);
        }
        inbox.read(BitReader.of(new BitWriter().count(1).toBytes()), 1000, 1000);
        assertThat(Stream.of(
                                Rejection.ANCIENT_INPUT,
                                Rejection.LATE_INPUT,
                                Rejection.DUPLICATE_INPUT,
                                Rejection.FUTURE_INPUT,
                                Rejection.FOREIGN_INPUT)
                        .map(rejections::count))
                .containsOnly(1);
    }

    private Inboxes inbox() {
        return new Inboxes(
                rules,
                Party.of(1),
                Settings.builder().set(Setting.INPUT_REPEAT_TICKS, 15).build());
    }

    private List<Frame> take(BitReader in) {
        Inboxes inbox = inbox();
        inbox.read(in, 0, 0);
        List<Frame> frames = new ArrayList<>();
        for (int tick = 1; tick <= 6; tick++) {
            frames.add(new Frame(rules));
            inbox.of(0).take(tick, frames.get(tick - 1));
        }
        return frames;
    }
}
