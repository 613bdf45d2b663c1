package dev.isotick.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Action;
import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyncTestTest {
    /** Each fault counts in a field of the game, which no rewind takes back. */
    private static final class Kitchen extends Game {
        final Button stoke = button("stoke");
        final IntField heat = integer("heat");
        final IntField stokes = global(integer("stokes"));
        final Prefab stove = prefab("stove", heat);
        final Action order = action("order");
        final Event smoke = event("smoke", heat);
        private int outside;

        Kitchen(String fault) {
            super("kitchen");
            onStart(world -> heat.set(world, stove.spawn(world), fault.equals("start") ? ++outside : 0));
            onAction(order, (world, player, data) -> stokes.add(world, fault.equals("action") ? ++outside : 1));
            playerSystem(
                    "stoke",
                    (world, player) -> stokes.add(
                            world, stoke.pressed(player) ? world.random().below(5) + 1 : 0));
            system("burn", stove, (world, e) -> {
                if (world.tick() == 31) {
                    heat.set(world, e, fault.equals("field") ? ++outside : 1);
                    smoke.emit(world).set(heat, fault.equals("event") ? ++outside : 0);
                    if (fault.equals("spawn") && ++outside == 2) {
                        stove.spawn(world);
                    }
                }
            });
            // By the end of the tick this has hidden the fault, which is still one.
            system("cool", stove, (world, e) -> heat.set(world, e, 0));
        }
    }

    @Test
    void soundRulesPassHavingBeenPlayed() {
        Kitchen game = new Kitchen("none");

        World world = new SyncTest(game, 7).run(10);

        assertThat(world.tick()).isEqualTo(600);
        assertThat(world.players()).hasSize(2);
        assertThat(game.stokes.get(world)).isPositive();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "field  | 'burn' gave another result when tick 31 was run again: 'heat' of stove 1048585 was 1, and then 2.",
                "start  | 'onStart' gave another result when tick 0 was run again: 'heat' of stove 1048585 was 1, and then 2.",
                "action | 'order' gave another result when tick 6 was run again: 'stokes' of",
                "event  | 'burn' gave another result when tick 31 was run again: it emitted [smoke about 0 'heat' 1], and then [smoke about 0 'heat' 2].",
                "spawn  | '$id' of stove 1048586 was 0, and then 1048586"
            })
    void brokenRulesAreCaughtByRuleAndField(String fault, String words) {
        Kitchen game = new Kitchen(fault);
        SyncTest test = new SyncTest(game, 7).player((world, me, pad) -> {
            if (world.tick() == 5) {
                pad.act(game.order.create());
            }
        });

        assertThatThrownBy(() -> test.run(1))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(words, "(seed 7)");
    }
}
