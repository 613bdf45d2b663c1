package dev.isotick.internal.dice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.world.Workbench;
import dev.isotick.world.World;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WorldDiceTest {
    @Property(tries = 20)
    void secretNumbersAreTheJdksChaCha20(@ForAll int seed) throws GeneralSecurityException {
        Workbench bench = new Workbench(seed);
        ByteBuffer key = ByteBuffer.allocate(32).order(ByteOrder.LITTLE_ENDIAN);
        key.asIntBuffer().put(bench.store.cells, bench.store.find(World.GLOBAL, bench.store.layout.secret), 8);
        Cipher cipher = Cipher.getInstance("ChaCha20");
        cipher.init(
                Cipher.ENCRYPT_MODE,
                new SecretKeySpec(key.array(), "ChaCha20"),
                new ChaCha20ParameterSpec(new byte[12], 0));
        ByteBuffer stream = ByteBuffer.wrap(cipher.doFinal(new byte[200])).order(ByteOrder.LITTLE_ENDIAN);
        while (stream.hasRemaining()) {
            assertThat(bench.get(world -> world.secret().bits())).isEqualTo(stream.getInt());
        }
    }

    @Test
    void aReplayedTickDrawsTheSameNumbers() {
        Workbench bench = new Workbench(1);
        ToIntFunction<World> draw =
                world -> world.secret().bits() ^ world.random().bits();
        int first = bench.get(draw);
        bench.simulation.history().rewind(0);
        assertThat(bench.get(draw)).isEqualTo(first);
    }

    @Property(tries = 50)
    void anEntitysOpenNumbersDoNotDependOnWhatOthersDraw(@ForAll int seed) {
        assertThat(draws(seed, 3)).isEqualTo(draws(seed, 0));
    }

    @Test
    void openNumbersDifferBySeedTickEntityAndDraw() {
        assertThat(Stream.concat(draws(1, 0).stream(), draws(2, 0).stream()))
                .hasSize(24)
                .doesNotHaveDuplicates();
    }

    private static List<Integer> draws(int seed, int drawsByOthers) {
        Workbench bench = new Workbench(seed);
        int[] balls = IntStream.range(0, 3)
                .map(i -> bench.get(bench.game.ball::spawn))
                .toArray();
        List<Integer> draws = new ArrayList<>();
        for (int tick = 0; tick < 2; tick++) {
            bench.tick(world -> {
                for (int i = 0; i < 6; i++) {
                    for (int other = 0; other < drawsByOthers; other++) {
                        world.random(balls[2]).bits();
                        world.random().bits();
                        world.secret().bits();
                    }
                    draws.add(world.random(balls[i % 2]).bits());
                }
            });
        }
        return draws;
    }
}
