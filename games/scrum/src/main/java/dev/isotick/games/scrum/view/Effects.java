package dev.isotick.games.scrum.view;

import dev.isotick.games.scrum.Course;
import dev.isotick.games.scrum.Scrum;
import dev.isotick.page.Camera;
import dev.isotick.page.Graphics;
import dev.isotick.page.Page;
import dev.isotick.page.Sound;
import dev.isotick.page.Sound.Wave;
import dev.isotick.session.SessionListener;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;

/** The camera, and what events set off: sparks, confetti, a shake and sounds. */
final class Effects implements SessionListener {
    private static final double UPRIGHT_WIDTH = 18;

    private record Burst(double x, double y, int tick, int count, double reach, double ticks, String color) {}

    private final Sound hop = Sound.of(Wave.TRIANGLE, 240, 480, 0.12);
    private final Sound whoosh = Sound.of(Wave.NOISE, 2400, 500, 0.14);
    private final Sound punch = Sound.of(Wave.SINE, 220, 50, 0.2).with(0, Wave.NOISE, 1800, 300, 0.08);
    private final Sound boing = Sound.of(Wave.SINE, 190, 110, 0.13);
    private final Sound knock = Sound.of(Wave.TRIANGLE, 150, 90, 0.07).with(0, Wave.NOISE, 900, 400, 0.04);
    private final Sound clink = Sound.of(Wave.TRIANGLE, 2100, 1900, 0.05);
    private final Sound whistle = Sound.of(Wave.SINE, 2300, 2450, 0.1).with(0.12, Wave.SINE, 2350, 2500, 0.4);
    private final Sound horn =
            Sound.of(Wave.SAW, 147, 145, 1.3).with(0, Wave.SAW, 185, 183, 1.3).with(0.1, Wave.NOISE, 1400, 700, 1.8);

    private final Scrum game;
    private final List<Burst> bursts = new ArrayList<>();
    private double shake;
    private double followedX = Course.MIDDLE;
    private double lastTick;

    Effects(Scrum game, Page page) {
        this.game = game;
        // The ball whistles through the air, higher as it goes faster.
        page.loop(game.ball, game.pos, Sound.of(Wave.NOISE, 700, 700, 0.1), (voice, ball) -> {
                    double speed = Math.hypot(ball.x(game.physics.velocity), ball.y(game.physics.velocity));
                    voice.volume((speed - 10) / 40).pitch(speed / 12);
                })
                .listen(this)
                .on(game.jumped, (event, view) -> {
                    hop.play(0.12, pan(event));
                    burst(event, 0.8, 6, 0.7, 16, "#fff4e090");
                })
                .on(game.swung, (event, view) -> whoosh.play(0.2, pan(event)))
                .on(game.hit, (event, view) -> {
                    punch.play(0.7, pan(event));
                    burst(event, 0, 12, 1.6, 16, Colors.GOLD);
                    shake = Math.max(shake, 0.08);
                })
                .on(game.bumped, this::bump)
                .on(game.whistled, (event, view) -> whistle.play(0.15, 0))
                .onConfirmed(game.scored, (event, view) -> {
                    horn.play(0.3, pan(event));
                    burst(event, 0, 70, 11, 90, Colors.of(event.get(game.winner)));
                    burst(event, 0, 41, 8, 80, Colors.CREAM);
                    shake = 0.35;
                });
    }

    @Override
    public void skipped() {
        bursts.clear();
    }

    /** An upright screen is too narrow for the whole quay, so there the camera keeps the player in, and the ball if it can. */
    void point(Camera camera, View view) {
        double kept = Math.pow(0.9, Math.abs(view.tick() - lastTick));
        lastTick = view.tick();
        shake *= kept;
        boolean upright = camera.screenHeight() > camera.screenWidth();
        camera.fit(upright ? UPRIGHT_WIDTH : Course.WIDTH + 2, 18.4);
        List<EntityView> balls = view.entities(game.ball);
        EntityView me = view.mine(game.docker);
        double half = Math.min(Course.MIDDLE + 1, camera.screenWidth() / camera.scale() / 2);
        double wanted = balls.isEmpty() ? Course.MIDDLE : balls.get(0).x(game.pos);
        if (me != null) {
            wanted = me.x(game.pos) + Math.max(2.5 - half, Math.min(half - 2.5, 0.6 * (wanted - me.x(game.pos))));
        }
        followedX = wanted + kept * (followedX - wanted);
        double x = Math.max(half - 1, Math.min(Course.WIDTH + 1 - half, followedX));
        camera.lookAt(x + shake * Math.sin(1.7 * lastTick), 8 + shake * Math.cos(2.3 * lastTick));
    }

    void draw(Graphics g, View view) {
        bursts.removeIf(burst -> view.tick() - burst.tick > burst.ticks);
        for (Burst burst : bursts) {
            double age = Math.max(0, view.tick() - burst.tick) / burst.ticks;
            for (int i = 0; i < burst.count; i++) {
                double reach = burst.reach * Math.sqrt(age) * (0.3 + 0.7 * Harbour.scatter(i + burst.count));
                double fall = 0.3 * burst.reach * age * age;
                g.push(
                        burst.x + reach * Math.cos(2.4 * i),
                        burst.y + reach * Math.sin(2.4 * i) + fall,
                        i + 9 * age,
                        1 - age * age);
                g.fillRect(-0.14, -0.07, 0.28, 0.14, burst.color);
                g.pop();
            }
        }
    }

    private void bump(EventView event, View view) {
        EntityView what = view.entity(event.subject());
        if (what != null) {
            Sound sound = what.is(game.ball) ? boing : what.is(game.crate) ? knock : clink;
            sound.play(Math.min(1, event.get(game.speed) / 20) * (what.is(game.link) ? 0.15 : 0.6), pan(event));
        }
    }

    private void burst(EventView event, double below, int count, double reach, double ticks, String color) {
        bursts.add(new Burst(event.x(game.pos), event.y(game.pos) + below, event.tick(), count, reach, ticks, color));
    }

    private double pan(EventView event) {
        return 0.7 * (event.x(game.pos) / Course.MIDDLE - 1);
    }
}
