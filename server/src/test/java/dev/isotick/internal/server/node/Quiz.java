package dev.isotick.internal.server.node;

import dev.isotick.game.Action;
import dev.isotick.game.Game;
import dev.isotick.game.Report;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.world.EnumField;
import dev.isotick.world.IntField;
import dev.isotick.world.TextField;

/** A game with one of each door. */
public final class Quiz extends Game {
    public enum Topic {
        MAPS,
        STARS
    }

    public final IntField rounds = option(integer("rounds").range(1, 9).initially(3));
    public final EnumField<Topic> topic = option(choice("topic", Topic.values()));
    public final IntField level = profile(integer("level"));
    public final TextField winner = text("winner", 64);
    public final Action lock = action("lock");
    public final Action win = action("win");
    public final Report result = report("result", winner, level);

    public Quiz() {
        super("dots");
        setPlayersPerConnection(2);
        enableAccounts();
        setDefaults(Settings.builder().set(Setting.TIMEOUT_MS, 600_000));
        onAction(lock, (world, sender, data) -> world.setLocked(true));
        onAction(win, (world, sender, data) -> {
            result.emit(world).set(winner, sender.account()).set(level, level.get(sender));
            world.end();
        });
    }
}
