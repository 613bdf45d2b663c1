package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Sync;
import dev.isotick.internal.sync.ByteCounts;
import dev.isotick.internal.sync.ByteCounts.Account;
import dev.isotick.internal.sync.ByteCounts.Use;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.world.WorldAccess;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ByteLedgerTest extends MatchFixture {
    private static final Account POS = new Account(Use.COMPONENT, "pos");

    @Test
    void inStateModeTheComponentThatChangesGetsTheBytes() {
        open(Sync.STATE);
        TestPlayer player = settled(40);
        player.pad().set(game.move, 1, 0);
        player.afterEachFrame(() -> player.pad().set(game.fire, host.tick() % 10 < 5));

        Map<Account, Double> rates = watch();

        assertThat(rates).containsKeys(POS, new Account(Use.EVENT, "fired"), new Account(Use.ROW_HEADERS, ""));
        assertThat(rates).as("the stone is at rest").doesNotContainKey(new Account(Use.COMPONENT, "number"));
        assertThat(rates.get(POS)).isGreaterThan(2 * rates.get(new Account(Use.COMPONENT, "presses")));
    }

    @ParameterizedTest
    @EnumSource(names = {"ROLLBACK", "LOCKSTEP"})
    void whatIsWrittenOnceCountsForEachClient(Sync sync) {
        open(sync);
        TestPlayer sender = settled(40);
        settled(40);
        match.watch("w", new Conditions(), new SessionListener() {});
        ledger().read();
        match.run(0.5);
        sender.pad().act(game.count.create().set(game.number, 0));

        Map<Account, Double> rates = watch(4);

        // Each second has 60 ticks of one bit for "no input changed", and two checksums of four bytes.
        assertThat(rates.get(new Account(Use.INPUTS, ""))).isCloseTo(3 * 7.5, within(0.5));
        assertThat(rates.get(new Account(Use.CHECKSUMS, ""))).isCloseTo(3 * 8.0, within(3.0));
        assertThat(rates).containsKey(new Account(Use.ACTION, "count")).doesNotContainKey(POS);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void theAccountsAddUpToWhatTheClientReceives(Sync sync) {
        open(sync);
        TestPlayer player = settled(40);
        player.pad().set(game.move, 1, 0);
        watch(1);
        double before = meter(player, Meter.BYTES_IN);

        Map<Account, Double> rates = watch();

        double received = (meter(player, Meter.BYTES_IN) - before) / 5;
        assertThat(rates.values().stream().mapToDouble(Double::doubleValue).sum())
                .isCloseTo(received, within(received / 20));
        assertThat(rates.get(new Account(Use.REST, ""))).as("packet headers").isGreaterThan(20 * 5);
    }

    @Test
    void itCountsOnlyWhileItIsRead() {
        open(Sync.STATE);
        settled(40).pad().set(game.move, 1, 0);
        assertThat(ledger().isOpen()).isFalse();
        assertThat(watch(9)).containsKey(POS);
        match.run(9);
        assertThat(ledger().isOpen()).isTrue();
        match.run(2);
        assertThat(ledger().isOpen()).isFalse();
        assertThat(ledger().read()).isEmpty();
    }

    private Map<Account, Double> watch() {
        return watch(5);
    }

    private Map<Account, Double> watch(int seconds) {
        ledger().read();
        match.run(seconds);
        return ledger().read();
    }

    private ByteCounts ledger() {
        return ByteCounts.of(WorldAccess.store(host.world()));
    }
}
