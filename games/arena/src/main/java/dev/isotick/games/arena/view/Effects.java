package dev.isotick.games.arena.view;

import dev.isotick.game.Event;
import dev.isotick.games.arena.Arena;
import dev.isotick.page.Page;
import dev.isotick.page.Sound;
import dev.isotick.page.Sound.Wave;
import dev.isotick.view.EventView;
import dev.isotick.view.PlayerView;

/** What each event looks and sounds like. */
final class Effects {
    private static final double EARSHOT = 26;
    private static final Sound SHOT = Sound.of(Wave.SQUARE, 880, 180, 0.11);
    private static final Sound WHOOSH = Sound.of(Wave.NOISE, 500, 4000, 0.3);
    private static final Sound TICK = Sound.of(Wave.NOISE, 3000, 600, 0.07);
    private static final Sound THUD = Sound.of(Wave.SINE, 150, 50, 0.16);
    private static final Sound CRACK = Sound.of(Wave.SAW, 260, 70, 0.2).with(0, Wave.NOISE, 2500, 300, 0.15);
    private static final Sound BOOM = Sound.of(Wave.NOISE, 1600, 60, 0.9).with(0, Wave.SINE, 110, 30, 0.7);
    private static final Sound WARP = Sound.of(Wave.SINE, 200, 900, 0.35);
    private static final Sound CHIME = Sound.of(Wave.TRIANGLE, 660, 660, 0.15).with(0.09, Wave.TRIANGLE, 990, 990, 0.3);
    private static final Sound FANFARE = Sound.of(Wave.TRIANGLE, 523, 523, 0.25)
            .with(0.15, Wave.TRIANGLE, 659, 659, 0.25)
            .with(0.3, Wave.TRIANGLE, 784, 784, 0.25)
            .with(0.45, Wave.TRIANGLE, 1047, 1047, 0.8);

    /** What an event looks like, given where it is and whose it is. */
    private interface Look {
        void show(double x, double y, String color, boolean mine);
    }

    private final Arena arena;
    private final Particles particles;
    private final Chase chase;

    Effects(Arena arena, Particles particles, Chase chase) {
        this.arena = arena;
        this.particles = particles;
        this.chase = chase;
    }

    void attachTo(Page page) {
        on(page, arena.fired, SHOT, 0.25, (x, y, color, mine) -> particles.puff(x, y, 0, 0, 0.5, 0.1, color));
        on(page, arena.dashed, WHOOSH, 0.7, (x, y, color, mine) -> particles.ring(x, y, 2, color));
        on(page, arena.struck, TICK, 0.5, (x, y, color, mine) -> particles.sparks(x, y, 6, 8, color));
        on(page, arena.launched, WARP, 0.4, (x, y, color, mine) -> particles.ring(x, y, 3, color));
        on(page, arena.collected, CHIME, 0.7, (x, y, color, mine) -> particles.ring(x, y, 2.5, color));
        on(page, arena.hurt, CRACK, 0.6, (x, y, color, mine) -> {
            particles.sparks(x, y, 10, 10, "#fff");
            particles.puff(x, y, 0, 0, 1, 0.15, "#fff");
            chase.shake(mine ? 0.6 : 0);
        });
        on(page, arena.wrecked, BOOM, 1, (x, y, color, mine) -> {
            particles.sparks(x, y, 40, 18, color);
            particles.sparks(x, y, 16, 9, "#ffe9b8");
            particles.puff(x, y, 0, 0, 2.4, 0.5, color);
            particles.puff(x, y, 0, 0, 1.4, 0.3, "#fff");
            particles.ring(x, y, 6, color);
            chase.shake(mine ? 1.6 : 0.7 * nearness(x, y));
        });
        page.on(arena.bumped, (event, view) -> play(THUD, 0.6, event));
        page.onConfirmed(arena.roundEnded, (event, view) -> FANFARE.play(0.8, 0));
    }

    private void on(Page page, Event kind, Sound sound, double volume, Look look) {
        page.on(kind, (event, view) -> {
            PlayerView player = view.player(event.get(arena.seat));
            look.show(
                    event.x(arena.pos),
                    event.y(arena.pos),
                    player == null ? "#fff" : player.color(),
                    player != null && player.mine());
            play(sound, volume, event);
        });
    }

    private void play(Sound sound, double volume, EventView event) {
        double x = event.x(arena.pos);
        sound.play(volume * nearness(x, event.y(arena.pos)), 1.5 * (x - chase.x()) / EARSHOT);
    }

    private double nearness(double x, double y) {
        double dx = x - chase.x();
        double dy = y - chase.y();
        return Math.max(0, 1 - Math.sqrt(dx * dx + dy * dy) / EARSHOT);
    }
}
