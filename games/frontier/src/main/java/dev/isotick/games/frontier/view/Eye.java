package dev.isotick.games.frontier.view;

import dev.isotick.games.frontier.Frontier;
import dev.isotick.games.frontier.Lantern;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.page.Camera;
import dev.isotick.page.Graphics;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;
import dev.isotick.world.Prefab;
import org.jspecify.annotations.Nullable;

/** The camera, and the light of the player's lantern. Both follow their ranger, and widen as the lantern grows. */
final class Eye {
    private final Frontier game;
    private double x;
    private double y;
    private double range = Lantern.range(0);
    private double shake;

    Eye(Frontier game) {
        this.game = game;
    }

    double x() {
        return x;
    }

    double y() {
        return y;
    }

    double range() {
        return range;
    }

    void shake(double strength) {
        shake = Math.max(shake, strength);
    }

    double distance(double placeX, double placeY) {
        return Math.sqrt((placeX - x) * (placeX - x) + (placeY - y) * (placeY - y));
    }

    /** Returns how well a place is lit, from 1 at the lantern to 0 at the edge of its range. */
    double light(double placeX, double placeY) {
        double out = distance(placeX, placeY) / range;
        return Math.max(0, 1 - out * out);
    }

    /** Returns how opaque a thing is. It has faded away before the host stops sending it, so nothing pops. */
    double clarity(EntityView entity) {
        return Math.max(0, Math.min(1, (range + 0.5 - distance(entity.x(game.pos), entity.y(game.pos))) / 2));
    }

    /** Returns where an entity is drawn, in the fixed point that {@link Land} takes. */
    Vec2 place(EntityView entity) {
        return new Vec2((int) (entity.x(game.pos) * Fix.ONE), (int) (entity.y(game.pos) * Fix.ONE));
    }

    void point(Camera camera, View view) {
        camera.cover(72 * range);
        camera.lookAt(x + shake * (Math.random() - 0.5), y + shake * (Math.random() - 0.5));
    }

    void advance(Graphics g, View view) {
        shake *= Math.exp(-9 * g.frameSeconds());
        EntityView satchel = followed(view, game.satchel);
        if (satchel != null) {
            range += (Lantern.range(Lantern.level(satchel.get(game.glow))) - range) * 3 * g.frameSeconds();
        }
        EntityView ranger = followed(view, game.ranger);
        PlayerView me = view.me();
        if (ranger != null) {
            double ease =
                    distance(ranger.x(game.pos), ranger.y(game.pos)) > range ? 1 : 1 - Math.exp(-10 * g.frameSeconds());
            x += (ranger.x(game.pos) - x) * ease;
            y += (ranger.y(game.pos) - y) * ease;
        } else if (me == null || me.get(game.respawnAt) - view.tick() < Frontier.HOMING_TICKS) {
            x = 0;
            y = 0;
        }
    }

    /** Returns the player's own, or for a spectator, that of whoever the host lets them follow. */
    private @Nullable EntityView followed(View view, Prefab prefab) {
        PlayerView me = view.me();
        int seat = me == null ? view.globals().get(game.watched) : me.seat();
        for (EntityView entity : view.entities(prefab)) {
            if (entity.ownerSeat() == seat) {
                return entity;
            }
        }
        return null;
    }
}
