package dev.isotick.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.desync.Difference;
import dev.isotick.internal.desync.Differences;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.Snapshot;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Command;
import dev.isotick.math.Fix;
import dev.isotick.math.Float2;
import dev.isotick.math.Float3;
import dev.isotick.math.Maths;
import dev.isotick.math.Rotation;
import dev.isotick.math.Vec2;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatFieldsTest {
    private final FloatBench g = new FloatBench();
    private final World world = g.world;

    @Property
    void anyFiniteFloatIsKeptExactlyThroughASnapshot(@ForAll int bits, @ForAll int otherBits) {
        FloatBench g = new FloatBench();
        Float2 value = new Float2(finite(bits), finite(otherBits));
        int e = g.spawn(g.ball, (w, same) -> g.pos.set(w, same, value));
        BitWriter out = new BitWriter();
        Snapshot.write(out, g.world.store());
        World copy = new World(new Store(g.world.store().layout));
        Snapshot.read(BitReader.of(out.toBytes()), copy.store());

        assertThat(g.pos.get(copy, e)).isEqualTo(value);
        assertThat(Integer.compare(Numbers.toCell(value.x()), Numbers.toCell(value.y())))
                .isEqualTo(Float.compare(value.x(), value.y()));
    }

    @Test
    void aPrefabsOwnValuesGoOverTheFields() {
        int crate = g.spawn(g.crate, (w, e) -> {});
        int ball = g.spawn(g.ball, (w, e) -> {});

        assertThat(List.of(g.radius.get(world, crate), g.radius.get(world, ball), g.heat.get(world, crate)))
                .containsExactly(0.5f, 2f, 0.25f);
        assertThat(List.of(g.pos.get(world, crate), g.pos.get(world, ball)))
                .containsExactly(new Float2(3, -4), Float2.ZERO);
        assertThat(g.turn.get(world, crate)).isEqualTo(Rotation.IDENTITY);
    }

    @Test
    void aRangeClampsAnAngleWrapsAndZeroHasNoSign() {
        int e = g.spawn(g.crate, (w, same) -> {
            g.heat.add(w, same, 7);
            g.facing.set(w, same, 3);
            g.facing.add(w, same, 1);
            g.pos.set(w, same, -0f, 0);
        });

        assertThat(g.heat.get(world, e)).isEqualTo(1);
        assertThat(g.facing.get(world, e)).isCloseTo(4 - Maths.TAU, within(1e-6f));
        assertThat(g.pos.get(world, e)).isEqualTo(Float2.ZERO);
    }

    @Test
    void dragBringsAThingToRest() {
        int e = g.spawn(g.ball, (w, same) -> g.vel.set(w, same, 5, -5));
        for (int tick = 0; tick < 130; tick++) {
            g.tick(w -> g.vel.scale(w, e, 0.9f));
        }
        assertThat(g.vel.get(world, e)).isEqualTo(Float2.ZERO);
    }

    @ParameterizedTest
    @CsvSource({"NaN, NaN", "Infinity, an infinity", "-Infinity, an infinity"})
    void whatIsNotFiniteIsRefusedByTheFieldsName(float value, String words) {
        int e = g.spawn(g.crate, (w, same) -> {});
        Map<String, WorldRule> writes = Map.of(
                "heat", w -> g.heat.set(w, e, value),
                "facing", w -> g.facing.add(w, e, value),
                "pos", w -> g.pos.add(w, e, 1, value),
                "place", w -> g.place.set(w, e, 0, 0, value),
                "turn", w -> g.turn.set(w, e, new Rotation(0, value, 0, 1)));
        writes.forEach((name, write) ->
                assertThatThrownBy(() -> g.tick(write)).hasStackTraceContaining("'" + name + "' cannot hold " + words));
        assertThatThrownBy(() -> g.order.create().set(g.pos, value, 0))
                .hasMessageContaining("'pos' cannot hold " + words);

        g.tick(w -> g.heat.set(w, World.NONE, value));
        assertThat(g.heat.get(world, e)).isEqualTo(0.25f);
    }

    @Test
    void aPeerCanSendNeitherNaNNorAFloatThatWouldSoonOverflow() {
        Data order = g.order.create().set(g.pos, Float.MAX_VALUE, -3e9f).set(g.place, new Float3(1e6f, 0, 0));
        Command command = sent(order);
        command.limitFloats();
        assertThat(command.data().get(g.pos)).isEqualTo(new Float2(0x1p30f, -0x1p30f));
        assertThat(command.data().get(g.place).x()).isEqualTo(1e6f);

        order.cells()[0] = Float.floatToIntBits(Float.NaN);
        assertThatThrownBy(() -> sent(order)).isInstanceOf(Malformed.class).hasMessageContaining("pos");
    }

    @Test
    void aStickAndAPointerReadAsFloatsInAWorldOfPixels() {
        Pad pad = GameAccess.newPad(g.rulebook());
        pad.set(g.move, new Float2(-1, 1));
        pad.set(g.aim, new Float2(-1_000_000, 999_999.5f));
        GameAccess.sample(pad, g.frame.inputs, 0);
        g.tick(w -> {});
        Player me = world.player(0);

        assertThat(g.move.direction(me).distance(new Float2(-1, 1).normalised()))
                .isLessThan(1e-6f);
        assertThat(g.move.radians(me)).isCloseTo(0.75f * Maths.PI, within(1e-6f));
        assertThat(g.aim.position(me)).isEqualTo(new Float2(-1_000_000, 999_999.5f));
        assertThat(g.aim.get(me)).isEqualTo(new Vec2(Fix.MIN, Fix.MAX));
    }

    @Test
    void aDesyncReportShowsFloatsAsTheyAreWritten() {
        int e = g.spawn(g.crate, (w, same) -> g.facing.set(w, same, 1.5f));
        int[] before = world.store().cells.clone();
        g.simulation.history().rewind(0);
        g.spawn(g.crate, (w, same) -> g.pos.set(w, same, Math.nextUp(3f), -4));

        assertThat(Differences.between(world.store().layout, before, world.store().cells))
                .containsExactly(
                        new Difference(e, "crate", "pos", "pos", "[3.0,-4.0]", "[3.0000002,-4.0]"),
                        new Difference(e, "crate", "facing", "facing", "1.5", "0.0"));
    }

    private Command sent(Data action) {
        BitWriter out = new BitWriter();
        Command.write(out, g.rulebook(), action);
        return Command.read(BitReader.of(out.toBytes()), g.rulebook(), 0, 0);
    }

    private static float finite(int bits) {
        float value = Float.intBitsToFloat(bits);
        return Float.isFinite(value) && value != 0 ? value : 0;
    }
}
