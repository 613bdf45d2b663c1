package dev.isotick.games.ledges.view;

import dev.isotick.games.ledges.Ledges;
import dev.isotick.page.ButtonControl;
import dev.isotick.page.Controls;
import dev.isotick.page.Page;
import dev.isotick.page.Sound;
import dev.isotick.page.Sound.Wave;

/** The entry point of Ledges' bundle. */
public final class LedgesPage {
    private LedgesPage() {}

    public static void main(String[] args) {
        Ledges game = new Ledges();
        Page page = Page.of(game, 30, 17).pixelArt();
        Scenery scenery = new Scenery(game, page);
        Hud hud = new Hud(game);
        Sound chime = page.sound("sounds/gem.wav");
        Sound thud = page.sound("sounds/stomp.wav");
        Sound hop = Sound.of(Wave.SQUARE, 220, 520, 0.12);
        Sound fanfare = Sound.of(Wave.SQUARE, 523, 523, 0.2)
                .with(0.12, Wave.SQUARE, 659, 659, 0.2)
                .with(0.24, Wave.SQUARE, 1047, 1047, 0.6);
        ButtonControl upArrow = Controls.key("ArrowUp");

        page.bind(game.move, Controls.WASD, Controls.ARROWS, Controls.GAMEPAD, Controls.TOUCH_STICK)
                .bind(
                        game.jump,
                        Controls.key("KeyW"),
                        Controls.key("Space"),
                        upArrow,
                        Controls.gamepadButton(0),
                        Controls.touchButton("Jump"))
                .control((devices, view, pad) -> hud.setTouch(devices.usingTouch()))
                // With ?players=2 the arrows are the second player's, and no longer work the first.
                .nextPlayer()
                .bind(game.move, Controls.ARROWS)
                .bind(game.jump, upArrow)
                .background("#2a2150")
                .camera(scenery::point)
                .layer(scenery::map)
                .draw(game.gem, scenery::gem)
                .layer(scenery::runners)
                .layer(scenery::bursts)
                .layer(hud::camps)
                .hud(hud::draw)
                .listen(scenery)
                .on(game.jumped, (event, view) -> hop.play(0.15, 0))
                .on(game.collected, (event, view) -> {
                    chime.play(0.5, event.x(game.pos) / 30 - 0.5);
                    scenery.burst(event, "#b6ffd8");
                })
                .on(game.felled, (event, view) -> {
                    thud.play(0.7, event.x(game.pos) / 30 - 0.5);
                    scenery.burst(event, "#ffe9b0");
                })
                .onConfirmed(game.roundWon, (event, view) -> fanfare.play(0.5, 0))
                .start();
    }
}
