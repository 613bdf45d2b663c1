package dev.isotick.games.frontier.view;

import dev.isotick.game.Event;
import dev.isotick.games.frontier.Frontier;
import dev.isotick.page.Page;
import dev.isotick.page.Sound;
import dev.isotick.page.Sound.Wave;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;

/** What each event looks and sounds like. */
final class Effects {
    private static final double EARSHOT = 26;
    private static final Sound SHOT = Sound.of(Wave.NOISE, 3600, 200, 0.22).with(0, Wave.SINE, 170, 50, 0.14);
    private static final Sound THUD = Sound.of(Wave.TRIANGLE, 240, 80, 0.1);
    private static final Sound YELP = Sound.of(Wave.TRIANGLE, 760, 220, 0.3);
    private static final Sound GROWL = Sound.of(Wave.SAW, 85, 55, 0.5).with(0, Wave.NOISE, 350, 150, 0.5);
    private static final Sound BITE = Sound.of(Wave.SAW, 200, 60, 0.18).with(0, Wave.NOISE, 1800, 300, 0.12);
    private static final Sound DIRGE = Sound.of(Wave.TRIANGLE, 330, 330, 0.3)
            .with(0.22, Wave.TRIANGLE, 262, 262, 0.3)
            .with(0.44, Wave.TRIANGLE, 196, 185, 0.9);
    private static final Sound KINDLE = Sound.of(Wave.NOISE, 300, 1800, 0.4);
    private static final Sound PLINK = Sound.of(Wave.SINE, 880, 880, 0.1).with(0.06, Wave.SINE, 1320, 1320, 0.22);
    private static final Sound BLOOM = Sound.of(Wave.TRIANGLE, 440, 440, 0.3)
            .with(0.12, Wave.TRIANGLE, 587, 587, 0.3)
            .with(0.24, Wave.TRIANGLE, 880, 880, 0.8);

    /** What an event looks like, given where it is. */
    private interface Look {
        void show(double x, double y, EventView event, View view);
    }

    private final Frontier game;
    private final Particles particles;
    private final Eye eye;

    Effects(Frontier game, Particles particles, Eye eye) {
        this.game = game;
        this.particles = particles;
        this.eye = eye;
    }

    void attachTo(Page page) {
        on(page, game.fired, SHOT, 0.45, this::shot);
        on(page, game.struck, THUD, 0.6, (x, y, event, view) -> particles.sparks(x, y, 7, 1.2, "#fff3c4"));
        on(page, game.slain, YELP, 0.4, (x, y, event, view) -> particles.sparks(x, y, 14, 1.8, Ground.GOLD));
        on(page, game.growled, GROWL, 0.5, (x, y, event, view) -> particles.words(x, y - 0.6, "!", Hud.BLOOD));
        on(page, game.arrived, KINDLE, 0.4, (x, y, event, view) -> particles.ring(x, y, 2, Ground.GOLD));
        on(page, game.hurt, BITE, 0.7, (x, y, event, view) -> {
            particles.sparks(x, y, 10, 1.4, Hud.BLOOD);
            particles.flash(x, y, 2, Hud.BLOOD);
            eye.shake(isMine(event, view) ? 0.7 : 0);
        });
        on(page, game.fell, DIRGE, 0.8, (x, y, event, view) -> {
            particles.sparks(x, y, 30, 3, Ground.GOLD);
            particles.ring(x, y, 4, Hud.BLOOD);
            eye.shake(isMine(event, view) ? 1.4 : 0);
        });
        on(
                page,
                game.brightened,
                BLOOM,
                0.7,
                (x, y, event, view) -> particles.ring(x, y, isMine(event, view) ? eye.range() : 3, Ground.GOLD));
        page.on(game.gathered, (event, view) -> {
            double x = event.x(game.pos);
            double y = event.y(game.pos);
            particles.sparks(x, y, 5, 0.8, "#d6fff4");
            if (isMine(event, view)) {
                particles.words(x, y, "+" + event.get(game.worth), Ground.GOLD);
                PLINK.play(0.4, 0);
            }
        });
    }

    /** The tracer stops at the first beast that is drawn in its way. Whether that was a hit is for the host to say. */
    private void shot(double x, double y, EventView event, View view) {
        double cos = Math.cos(event.radians(game.facing));
        double sin = Math.sin(event.radians(game.facing));
        double reach = event.get(game.reach);
        for (EntityView beast : view.entities(game.beast)) {
            double dx = beast.x(game.pos) - x;
            double dy = beast.y(game.pos) - y;
            if (dx * cos + dy * sin > 0 && Math.abs(dx * sin - dy * cos) < beast.get(game.radius)) {
                reach = Math.min(reach, dx * cos + dy * sin);
            }
        }
        particles.tracer(x + cos, y + sin, x + reach * cos, y + reach * sin);
        particles.flash(x + 1.2 * cos, y + 1.2 * sin, 2.2, Ground.GOLD);
        particles.flash(x + 1.2 * cos, y + 1.2 * sin, 0.8, "#fff");
        EntityView shooter = view.entity(event.subject());
        eye.shake(shooter != null && shooter.mine() ? 0.15 : 0);
    }

    private boolean isMine(EventView event, View view) {
        PlayerView player = view.player(event.get(game.seat));
        return player != null && player.mine();
    }

    private void on(Page page, Event kind, Sound sound, double volume, Look look) {
        page.on(kind, (event, view) -> {
            double x = event.x(game.pos);
            double y = event.y(game.pos);
            look.show(x, y, event, view);
            sound.play(volume * Math.max(0, 1 - eye.distance(x, y) / EARSHOT), 1.5 * (x - eye.x()) / EARSHOT);
        });
    }
}
