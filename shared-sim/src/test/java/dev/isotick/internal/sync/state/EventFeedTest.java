package dev.isotick.internal.sync.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.math.Dice;
import dev.isotick.world.Sampler;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EventFeedTest extends DecoderContract {
    private final Sampler game = new Sampler();

    @Override
    protected byte[] valid(Dice dice) {
        BitWriter out = new BitWriter();
        feed(dice).write(out, 20);
        return out.toBytes();
    }

    @Override
    protected void decode(BitReader in) {
        new EventFeed().read(in, game.rulebook());
    }

    @Property(tries = 50)
    void onlyTheEventsOfFinalTicksThatWereNotRewoundComeBack(@ForAll int seed) {
        EventFeed writer = feed(Dice.seeded(seed));
        List<String> all = describe(writer);
        EventFeed reader = new EventFeed();
        writer.rewound(4);

        for (int finalTick : new int[] {2, 9}) {
            BitWriter out = new BitWriter();
            assertThat(writer.write(out, finalTick)).isTrue();
            reader.read(BitReader.of(out.toBytes()), game.rulebook());
            assertThat(reader.finalTick).isEqualTo(finalTick);
            assertThat(describe(reader)).isEqualTo(all.subList(0, Math.min(4, finalTick)));
        }
    }

    @Test
    void aQuietFeedWritesEveryTwelveTicks() {
        BitWriter out = new BitWriter();
        assertThat(new EventFeed().write(out, 11)).isFalse();
        assertThat(new EventFeed().write(out, 12)).isTrue();
        assertThat(out.toBytes()).containsExactly(0xd8);
    }

    /** One event on each of ticks 1 to 6. */
    private EventFeed feed(Dice dice) {
        EventFeed feed = new EventFeed();
        for (int tick = 1; tick <= 6; tick++) {
            feed.entries.add(new EventFeed.Entry(tick, dice.bits(), game.randomOrder(dice), dice.chance(1, 2)));
        }
        return feed;
    }

    private static List<String> describe(EventFeed feed) {
        return feed.entries.stream()
                .map(e ->
                        e.tick() + " " + e.subject() + " " + e.toOwner() + Arrays.toString(WorldAccess.cells(e.data())))
                .toList();
    }
}
