package dev.isotick.connect;

import dev.isotick.game.Action;
import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.world.IntField;

/** A slow, small game, so that thousands of matches run in seconds. */
final class Tally extends Game {
    final Button wave = button("wave");
    final IntField goal = option(integer("goal").range(1, 9).initially(3));
    final Action finish = action("finish");

    Tally() {
        super("tally");
        setTicksPerSecond(5);
        setPlayersPerConnection(2);
        setDefaults(Settings.builder()
                .set(Setting.SENDS_PER_SECOND, 5)
                .set(Setting.INPUT_PACKETS_PER_SECOND, 5)
                .set(Setting.LATE_WINDOW_TICKS, 1)
                .set(Setting.PREDICTION_CAP_TICKS, 30)
                .set(Setting.HISTORY_TICKS, 32));
        onAction(finish, (world, player, data) -> world.end());
    }
}
