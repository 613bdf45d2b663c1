package dev.isotick.internal.server.http;

import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.world.IntField;
import dev.isotick.world.WorldRule;

/** A tiny game. Its button sets off a fault in the rules. */
public final class Dots extends Game {
    public final Button explode = button("explode");
    private final IntField age = perPlayer(integer("age"));

    public Dots(String id, Settings.Builder defaults, WorldRule setUp) {
        super(id);
        describe("Dots <&> more", "Nothing moves.");
        setSeats(4);
        setDefaults(defaults);
        onStart(setUp);
        playerSystem("age", (world, player) -> {
            if (explode.held(player)) {
                throw new IllegalStateException("the fuse blew");
            }
            age.set(player, age.get(player) + 1);
        });
    }

    public Dots(String id, Settings.Builder defaults) {
        this(id, defaults, world -> {});
    }

    /** Its players are never timed out, since a test polls them only while it waits. */
    public Dots() {
        this("dots", Settings.builder().set(Setting.TIMEOUT_MS, 600_000));
    }
}
