package dev.isotick.internal.sync;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.math.Dice;
import dev.isotick.world.Sampler;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SealedTicksTest extends DecoderContract {
    private final Sampler game = new Sampler();
    private final Rulebook rules = game.rulebook();

    @Override
    protected byte[] valid(Dice dice) {
        BitWriter out = new BitWriter();
        new SealedTicks(rules).write(out, game.randomFrame(dice));
        return out.toBytes();
    }

    @Override
    protected void decode(BitReader in) {
        new SealedTicks(rules).read(in, 1, new Frame(rules));
    }

    @Property(tries = 50)
    void aRunOfTicksComesBack(@ForAll int seed) {
        Dice dice = Dice.seeded(seed);
        List<Frame> frames = Stream.generate(() -> game.randomFrame(dice))
                .limit(10)
                .flatMap(frame -> Stream.of(frame, frame))
                .toList();
        BitWriter out = new BitWriter();
        SealedTicks writer = new SealedTicks(rules);
        frames.forEach(frame -> writer.write(out, frame));
        BitReader in = BitReader.of(out.toBytes());
        SealedTicks reader = new SealedTicks(rules);
        Frame read = new Frame(rules);
        for (Frame frame : frames) {
            reader.read(in, 1, read);
            assertThat(read.sameAs(frame)).isTrue();
        }
        assertThat(in.remaining()).isZero();
    }

    @Test
    void aBlockOfOneQuietTickIsOneByte() {
        BitWriter block = new BitWriter().bits(1, 1);
        new SealedTicks(rules).write(block, new Frame(rules));
        assertThat(block.bits(0, 1).toBytes()).containsExactly(5);
    }
}
