package dev.isotick.math;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.Tuple;

/** Ints of every size, and those at which fixed-point arithmetic is likely to go wrong. */
public final class Operands implements ArbitrarySupplier<Integer> {
    @Override
    public Arbitrary<Integer> get() {
        return Arbitraries.frequencyOf(
                Tuple.of(
                        1,
                        Arbitraries.of(
                                0,
                                1,
                                -1,
                                0xffff,
                                Fix.ONE,
                                -Fix.ONE,
                                Fix.HALF,
                                -Fix.HALF,
                                Fix.MAX,
                                Fix.MIN,
                                Fix.MIN + 1)),
                Tuple.of(2, Arbitraries.randomValue(random -> random.nextInt())),
                Tuple.of(4, Arbitraries.randomValue(random -> random.nextInt() >> random.nextInt(32))));
    }
}
