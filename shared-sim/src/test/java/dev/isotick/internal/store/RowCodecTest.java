package dev.isotick.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.math.Dice;
import dev.isotick.world.Data;
import dev.isotick.world.Sampler;
import dev.isotick.world.WorldAccess;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RowCodecTest extends DecoderContract {
    private final Sampler game = new Sampler();

    @Override
    protected byte[] valid(Dice dice) {
        Data data = game.randomOrder(dice);
        BitWriter out = new BitWriter();
        RowCodec.write(out, WorldAccess.shape(data), WorldAccess.cells(data), 0);
        return out.toBytes();
    }

    @Override
    protected void decode(BitReader in) {
        Data data = game.order.create();
        RowCodec.read(in, WorldAccess.shape(data), WorldAccess.cells(data), 0);
        assertThat(data.get(game.health)).isBetween(-5, 100);
        assertThat(data.get(game.suit)).isNotNull();
        assertThat(data.size(game.cards)).isBetween(0, 3);
    }

    @Property(tries = 200)
    void aRowComesBackExactlyOverAnother(@ForAll int seed) {
        Data data = game.randomOrder(Dice.seeded(~seed));
        RowCodec.read(BitReader.of(valid(Dice.seeded(seed))), WorldAccess.shape(data), WorldAccess.cells(data), 0);
        assertThat(WorldAccess.cells(data)).isEqualTo(WorldAccess.cells(game.randomOrder(Dice.seeded(seed))));
    }
}
