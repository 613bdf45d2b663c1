package dev.isotick.internal.server.http;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.session.Host;
import dev.isotick.world.IntField;

/** A game that counts the ticks for which each player has been in it, in one of several versions. */
public final class Tally extends Game {
    private final IntField count;

    /** Each version has a field more than the last, and from the third on the count has another name. */
    public Tally(int version, Settings.Builder defaults) {
        super("dots");
        setDefaults(defaults.set(Setting.TIMEOUT_MS, 600_000));
        setModes(Sync.values());
        for (int i = 0; i < version; i++) {
            global(integer("added-" + i));
        }
        option(integer(version < 3 ? "goal" : "target").initially(3));
        count = perPlayer(integer(version < 3 ? "count" : "total"));
        playerSystem("count", (world, player) -> count.add(player, 1));
        if (version >= 3) {
            onUpgrade(old -> old.rename("count", "total").rename("goal", "target"));
        }
    }

    public Tally(int version) {
        this(version, Settings.builder());
    }

    public Tally dropping(String field) {
        onUpgrade(old -> old.drop(field));
        return this;
    }

    public int countOfFirstSeat(Host host) {
        return count.get(host.world().player(0));
    }
}
