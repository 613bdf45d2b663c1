package dev.isotick.internal.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.math.Dice;
import dev.isotick.world.Data;
import dev.isotick.world.Sampler;
import dev.isotick.world.WorldAccess;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CommandTest extends DecoderContract {
    private final Sampler game = new Sampler();
    private final Rulebook rules = game.rulebook();

    @Override
    protected byte[] valid(Dice dice) {
        return bytes(game.randomOrder(dice));
    }

    @Override
    protected void decode(BitReader in) {
        assertThat(rules.handler(Command.read(in, rules, 0, 1).data()).hostOnly).isFalse();
    }

    @Property(tries = 100)
    void anActionComesBack(@ForAll int seed) {
        Data order = game.randomOrder(Dice.seeded(seed));
        assertThat(Command.read(BitReader.of(bytes(order)), rules, 2, 1).sameAs(new Command(2, 1, order)))
                .isTrue();
    }

    @Test
    void onlyTheHostMaySendItsOwnActions() {
        for (Data data :
                List.of(game.reset.create(), rules.seating.joining(1, "Ada", false), rules.seating.leaving(1))) {
            assertThat(WorldAccess.cells(Command.read(BitReader.of(bytes(data)), rules, Command.HOST, 1)
                            .data()))
                    .isEqualTo(WorldAccess.cells(data));
            assertThatThrownBy(() -> decode(BitReader.of(bytes(data))))
                    .isInstanceOf(Malformed.class)
                    .hasMessageContaining("only the host");
        }
    }

    private byte[] bytes(Data data) {
        BitWriter out = new BitWriter();
        Command.write(out, rules, data);
        return out.toBytes();
    }
}
