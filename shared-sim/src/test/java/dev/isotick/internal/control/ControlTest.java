package dev.isotick.internal.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.math.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ControlTest extends DecoderContract {
    @Override
    protected byte[] valid(Dice dice) {
        BitWriter out = Control.WELCOME.begin();
        Control.writeSettings(out, settings(dice));
        return out.toBytes();
    }

    @Override
    protected void decode(BitReader in) {
        Control.read(in);
        Control.readSettings(in);
    }

    @Property(tries = 100)
    void settingsComeBack(@ForAll int seed) {
        Settings sent = settings(Dice.seeded(seed));
        BitReader in = BitReader.of(valid(Dice.seeded(seed)));
        assertThat(Control.read(in)).isEqualTo(Control.WELCOME);
        Settings read = Control.readSettings(in);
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
