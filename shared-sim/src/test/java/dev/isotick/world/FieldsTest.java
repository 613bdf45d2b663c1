package dev.isotick.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Quat;
import dev.isotick.math.Vec2;
import dev.isotick.math.Vec3;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FieldsTest {
    private final Workbench bench = new Workbench(1);
    private final Sampler g = bench.game;
    private final World w = bench.world;
    private final int e = bench.get(g.crate::spawn);

    @Test
    void aNewEntityHasItsDeclaredValues() {
        assertThat(g.health.get(w, e)).isEqualTo(80);
        assertThat(g.lit.get(w, e)).isTrue();
        assertThat(g.suit.get(w, e)).isEqualTo(Sampler.Suit.HEARTS);
        assertThat(g.turn.get(w, e)).isEqualTo(Quat.IDENTITY);
        assertThat(g.target.get(w, e)).isEqualTo(World.NONE);
        assertThat(g.label.get(w, e)).isEmpty();
        assertThat(g.cards.size(w, e)).isZero();
    }

    @Test
    void everyTypeKeepsWhatWasWritten() {
        Quat turn = Quat.about(new Vec3(1, 2, 3), 999);
        bench.tick(world -> {
            g.lit.set(w, e, false);
            g.suit.set(w, e, Sampler.Suit.SPADES);
            g.target.set(w, e, e);
            g.pos.set(w, e, Fix.MIN, Fix.MAX);
            g.pos.add(w, e, 1, -1);
            g.place.set(w, e, 1, 2, 3);
            g.place.add(w, e, new Vec3(10, 20, 30));
            g.turn.set(w, e, turn);
            g.round.add(w, 7);
            g.score.add(w.player(1), 2);
        });
        assertThat(g.lit.get(w, e)).isFalse();
        assertThat(g.suit.get(w, e)).isEqualTo(Sampler.Suit.SPADES);
        assertThat(g.target.get(w, e)).isEqualTo(e);
        assertThat(g.pos.get(w, e)).isEqualTo(new Vec2(Fix.MIN + 1, Fix.MAX - 1));
        assertThat(g.place.get(w, e)).isEqualTo(new Vec3(11, 22, 33));
        assertThat(g.turn.get(w, e)).isEqualTo(turn);
        assertThat(g.round.get(w)).isEqualTo(7);
        assertThat(List.of(g.score.get(w.player(0)), g.score.get(w.player(1)))).containsExactly(3, 5);
    }

    @Test
    void writesAreMadeToFit() {
        bench.tick(world -> {
            g.health.add(w, e, -200);
            g.heat.set(w, e, Fix.of(2));
            g.facing.set(w, e, -1);
            g.cards.add(w, e, 99);
            g.label.set(w, e, "🚀é\ud800xyz");
        });
        assertThat(g.health.get(w, e)).isEqualTo(-5);
        assertThat(g.heat.get(w, e)).isEqualTo(Fix.ONE);
        assertThat(g.facing.get(w, e)).isEqualTo(Angle.TURN - 1);
        assertThat(g.cards.get(w, e, 0)).isEqualTo(52);
        assertThat(g.label.get(w, e)).isEqualTo("🚀é�x");
    }

    @Test
    void aHugeAdditionStopsAtTheEndOfARange() {
        bench.tick(world -> g.health.add(w, e, Integer.MAX_VALUE));
        assertThat(g.health.get(w, e)).isEqualTo(100);
    }

    @Test
    void aShuffleGivesEveryOrderAsOftenAsTheNext() {
        Map<Integer, Integer> orders = new TreeMap<>();
        Dice dice = Dice.seeded(1);
        bench.tick(world -> {
            for (int i = 0; i < 6000; i++) {
                g.cards.clear(w, e);
                IntStream.of(1, 2, 3).forEach(card -> g.cards.add(w, e, card));
                g.cards.shuffle(w, e, dice);
                orders.merge(
                        100 * g.cards.get(w, e, 0) + 10 * g.cards.get(w, e, 1) + g.cards.get(w, e, 2), 1, Integer::sum);
            }
        });
        assertThat(orders.keySet()).containsExactly(123, 132, 213, 231, 312, 321);
        assertThat(orders.values()).allMatch(count -> count > 920 && count < 1080);
    }

    @Test
    void aListClosesUpAndLeavesNoTraceWhenEmptied() {
        bench.tick(world -> {
            int before = w.checksum();
            IntStream.of(4, 5, 6).forEach(card -> g.cards.add(w, e, card));
            assertThatThrownBy(() -> g.cards.add(w, e, 7)).hasMessageContaining("'cards' is full at 3");
            assertThat(g.cards.remove(w, e, 0)).isEqualTo(4);
            g.cards.set(w, e, 1, 9);
            assertThat(List.of(g.cards.get(w, e, 0), g.cards.get(w, e, 1))).containsExactly(5, 9);
            assertThatThrownBy(() -> g.cards.get(w, e, 2)).hasMessageContaining("has 2 elements, so none at 2");
            g.cards.clear(w, e);
            assertThat(w.checksum()).isEqualTo(before);
        });
    }

    @Test
    void aStaleIdMissesEvenOnceItsSlotIsReused() {
        bench.tick(world -> {
            w.despawn(e);
            while (g.crate.hasRoom(w)) {
                g.crate.spawn(w);
            }
            int before = w.checksum();
            for (int id : new int[] {e, World.NONE, -1, Integer.MAX_VALUE}) {
                g.health.set(w, id, 9);
                g.label.set(w, id, "gone");
                g.cards.add(w, id, 9);
                w.setOwner(id, w.player(0));
                w.teleport(id);
                w.despawn(id);
                assertThat(w.exists(id) || g.crate.contains(w, id)).isFalse();
                assertThat(g.health.get(w, id)).isZero();
                assertThat(g.label.get(w, id)).isEmpty();
                assertThat(w.owner(id)).isSameAs(w.nobody());
            }
            assertThat(w.checksum()).isEqualTo(before);
        });
    }

    @Test
    void theWorldIsReadOnlyOutsideATick() {
        int before = w.checksum();
        for (Runnable write : List.<Runnable>of(
                () -> g.health.set(w, e, 1),
                () -> g.label.set(w, e, "x"),
                () -> g.crate.spawn(w),
                () -> w.despawn(e),
                () -> w.teleport(e),
                () -> w.setOwner(e, w.player(0)),
                () -> w.random().bits(),
                () -> w.secret().bits())) {
            assertThatThrownBy(write::run).hasMessageContaining("read-only");
        }
        assertThat(w.checksum()).isEqualTo(before);
    }

    @Test
    void theWrongFieldIsNamed() {
        assertThatThrownBy(() -> g.mass.get(w, e)).hasMessageContaining("'crate' has no field 'mass'");
        assertThatThrownBy(() -> g.mass.get(w)).hasMessageContaining("global(");
        assertThatThrownBy(() -> g.mass.get(w.player(0))).hasMessageContaining("perPlayer(");
        assertThatThrownBy(() -> new Sampler().health.get(w, e)).hasMessageContaining("another Game object");
    }
}
