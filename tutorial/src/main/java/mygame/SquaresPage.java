package mygame;

import dev.isotick.page.Controls;
import dev.isotick.page.Graphics;
import dev.isotick.page.Page;
import dev.isotick.page.Sound;
import dev.isotick.view.PlayerView;

/** The keys and the drawing. They run only in the tab. */
public final class SquaresPage {
    public static void main(String[] args) {
        Squares game = new Squares();
        Sound pew = Sound.of(Sound.Wave.SQUARE, 880, 220, 0.12);
        Sound boom = Sound.of(Sound.Wave.NOISE, 900, 80, 0.4);
        Page.of(game, 32, 18)
                .bind(game.move, Controls.ARROWS, Controls.WASD, Controls.GAMEPAD, Controls.TOUCH_STICK)
                .bind(game.fire, Controls.key("Space"), Controls.gamepadButton(0), Controls.touchButton("Fire"))
                .draw(game.shot, (g, e) -> g.fillCircle(e.x(game.pos), e.y(game.pos), 0.2, e.ownerColor()))
                .draw(game.square, (g, e) -> g.fillRect(e.x(game.pos) - 0.5, e.y(game.pos) - 0.5, 1, 1, e.ownerColor()))
                .hud((g, view) -> {
                    for (PlayerView player : view.players()) {
                        String line = player.name() + "  " + player.get(game.score);
                        g.text(line, 16, 80 + 24 * player.seat(), 18, Graphics.Align.LEFT, player.color());
                    }
                })
                .on(game.fired, (event, view) -> pew.play(0.3, 0))
                .onConfirmed(game.struck, (event, view) -> boom.play(0.8, 0))
                .start();
    }
}
