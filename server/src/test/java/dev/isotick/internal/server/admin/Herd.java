package dev.isotick.internal.server.admin;

import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.world.AngleField;
import dev.isotick.world.BoolField;
import dev.isotick.world.IntField;
import dev.isotick.world.ListField;
import dev.isotick.world.Prefab;
import dev.isotick.world.TextField;
import dev.isotick.world.Vec2Field;

/** A game of many still animals. The one spawned as number {@code n} has values that follow from {@code n}. */
final class Herd extends Game {
    final Button call = button("call");
    final IntField number = integer("number");
    final Vec2Field pos = vec2("pos");
    final AngleField facing = angle("facing");
    final BoolField odd = bool("odd");
    final TextField label = text("label", 8);
    final ListField tags = list("tags", 3);
    final Prefab wolf = prefab("wolf", pos).limit(1);
    final Prefab sheep = prefab("sheep", component("body", pos, facing), number, odd, label, tags);

    Herd(int size) {
        super("dots");
        // A test's clients are not polled while it makes requests.
        setDefaults(Settings.builder().set(Setting.TIMEOUT_MS, 600_000));
        sheep.limit(size);
        onStart(world -> {
            for (int n = 0; n < size; n++) {
                int e = sheep.spawn(world);
                number.set(world, e, n);
                pos.set(world, e, n * Fix.ONE / 4, Fix.ratio(-1, 10));
                facing.set(world, e, n % 4 * Angle.TURN / 4);
                odd.set(world, e, n % 2 == 1);
                label.set(world, e, n == 3 ? "a b" : "");
                if (n == 5) {
                    tags.add(world, e, 7);
                }
            }
        });
    }
}
