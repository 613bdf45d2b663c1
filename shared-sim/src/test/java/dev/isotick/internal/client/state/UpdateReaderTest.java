package dev.isotick.internal.client.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.sync.state.RowPlans;
import dev.isotick.internal.sync.state.Sample;
import dev.isotick.internal.sync.state.UpdateFormat;
import dev.isotick.math.Dice;
import dev.isotick.world.Data;
import dev.isotick.world.Sampler;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class UpdateReaderTest extends DecoderContract {
    private final Sampler game = new Sampler();
    private final Rulebook rules = game.rulebook();
    private final RowPlans plans = new RowPlans(rules);
    private final RowShape crate = WorldAccess.shape(game.crate);
    private final Sample baseline = crate(Dice.seeded(0), 100);

    private Store store;
    private UpdateReader reader;

    @Override
    protected byte[] valid(Dice dice) {
        return update(crate(dice, 103), 3);
    }

    /** Reads as the second packet of a match, so that deltas have something to build on. */
    @Override
    protected void decode(BitReader in) {
        start();
        if (reader.read(in, 1, 0)) {
            in.end();
        }
    }

    @Property(tries = 50)
    void aDeltaComesBack(@ForAll int seed) {
        Sample sample = crate(Dice.seeded(seed), 103);
        start();
        assertThat(reader.read(BitReader.of(update(sample, 3)), 1, 0)).isTrue();
        assertThat(held()).isEqualTo(sample.row);
    }

    @Test
    void aPacketThatIsOldOrLacksABaselineChangesNothing() {
        start();
        Sample sample = crate(Dice.seeded(1), 103);
        assertThat(reader.read(BitReader.of(update(sample, 3)), 0, 0)).isFalse();
        assertThat(reader.read(BitReader.of(update(sample, 2)), 1, 0)).isFalse();
        assertThat(held()).isEqualTo(baseline.row);
        assertThat(store.count(crate)).isEqualTo(1);
    }

    @Test
    void aPacketThatIsCutShortChangesNothing() {
        start();
        byte[] bytes = valid(Dice.seeded(1));
        assertThatThrownBy(() -> reader.read(BitReader.of(Arrays.copyOf(bytes, bytes.length - 1)), 1, 0))
                .isInstanceOf(Malformed.class);
        assertThat(held()).isEqualTo(baseline.row);
    }

    private void start() {
        store = new Store(rules.layout);
        store.authority.limitTo(Party.of(0));
        reader = new UpdateReader(rules, Party.of(0), new Replica(store), new UpdateReader.Listener() {
            @Override
            public void arrived(int tick, double nowMs) {}

            @Override
            public void ownRowsComplete(int tick, boolean settled) {}
        });
        UpdateFormat format = new UpdateFormat();
        BitWriter out = begin(format, baseline.tick);
        add(out, format, crate.firstSlot, baseline);
        assertThat(reader.read(BitReader.of(end(out)), 0, 0)).isTrue();
    }

    /** A delta, an add and a removal. */
    private byte[] update(Sample sample, int ageTicks) {
        UpdateFormat format = new UpdateFormat();
        BitWriter out = begin(format, sample.tick);
        UpdateFormat.writeOp(out, UpdateFormat.AGE).count(ageTicks - 1);
        format.writeDeltaSlot(out, crate.firstSlot);
        plans.of(crate, 1, false).write(out, sample, baseline);
        add(out, format, crate.firstSlot + 3, sample);
        format.writeGap(UpdateFormat.writeOp(out, UpdateFormat.REMOVE), crate.firstSlot + 5);
        return end(out);
    }

    private static BitWriter begin(UpdateFormat format, int tick) {
        BitWriter out = new BitWriter().bits(0, 2).bits(tick, 31).bits(3, 2);
        format.startBand(1);
        return UpdateFormat.writeOp(out, UpdateFormat.BAND).bits(1, 3);
    }

    private void add(BitWriter out, UpdateFormat format, int slot, Sample sample) {
        format.writeGap(UpdateFormat.writeOp(out, UpdateFormat.ADD), slot);
        plans.of(crate, 1, false).write(out.bits(1, 11).count(0).count(0).count(0), sample, null);
    }

    private static byte[] end(BitWriter out) {
        return UpdateFormat.writeOp(out, UpdateFormat.END).bits(1, 1).toBytes();
    }

    private Sample crate(Dice dice, int tick) {
        Data order = game.randomOrder(dice);
        int[] row = crate.blank.clone();
        row[RowShape.ID] = 1 << Layout.SLOT_BITS | crate.firstSlot;
        for (FieldInfo field : crate.fields) {
            System.arraycopy(
                    WorldAccess.cells(order),
                    field.offsetIn(WorldAccess.shape(order)),
                    row,
                    field.offsetIn(crate),
                    field.lanes);
        }
        return new Sample(tick, row);
    }

    private int[] held() {
        int at = rules.layout.row(crate.firstSlot);
        return Arrays.copyOfRange(store.cells, at, at + crate.width);
    }
}
