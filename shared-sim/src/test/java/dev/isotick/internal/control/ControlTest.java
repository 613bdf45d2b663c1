package dev.isotick.internal.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Party;
import dev.isotick.math.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ControlTest extends DecoderContract {
    private static final Rulebook RULES = new Game("couch") {
        {
            setPlayersPerConnection(2);
        }
    }.rulebook();

    @Override
    protected byte[] valid(Dice dice) {
        return new Welcome(Party.of(3).with(1), new int[] {dice.below(9), 0}, dice.below(99), settings(dice)).write();
    }

    @Override
    protected void decode(BitReader in) {
        Control.read(in);
        Welcome.read(in, RULES);
    }

    @Property(tries = 100)
    void settingsComeBack(@ForAll int seed) {
        Settings sent = settings(Dice.seeded(seed));
        BitReader in = BitReader.of(new Welcome(Party.NOBODY, new int[0], 1, sent).write());
        assertThat(Control.read(in)).isEqualTo(Control.WELCOME);
        Settings read = Welcome.read(in, RULES).settings();
        assertThat(read.sync()).isEqualTo(sent.sync());
        assertThat(Setting.values()).allMatch(setting -> read.get(setting) == sent.get(setting));
    }

    private static Settings settings(Dice dice) {
        return Settings.builder()
                .sync(Sync.values()[dice.below(Sync.values().length)])
                .set(Setting.SEATS, dice.below(257))
                .set(Setting.TIMEOUT_MS, dice.between(1500, 600_000))
                .build();
    }
}
