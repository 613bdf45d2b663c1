package dev.isotick.games.frontier.view;

import dev.isotick.games.frontier.Frontier;
import dev.isotick.page.Controls;
import dev.isotick.page.Page;

/** The entry point of Frontier's bundle. */
public final class FrontierPage {
    private FrontierPage() {}

    public static void main(String[] args) {
        Frontier game = new Frontier();
        Eye eye = new Eye(game);
        Particles particles = new Particles();
        Ground ground = new Ground(game, eye);
        Uprights uprights = new Uprights(game, eye);
        Mist mist = new Mist(eye);
        Hud hud = new Hud(game, eye);
        Page page = Page.of(game, 40, 24)
                .bind(game.move, Controls.ARROWS, Controls.WASD, Controls.GAMEPAD, Controls.TOUCH_STICK)
                .bind(game.fire, Aim.TRIGGERS)
                .control(new Aim(game, eye))
                .control((devices, view, pad) -> hud.setTouch(devices.usingTouch()))
                .background(Ground.FOG)
                .camera(eye::point)
                .layer(eye::advance)
                .layer(ground::draw)
                .draw(game.lair, ground::lair)
                .draw(game.glowcap, ground::glowcap)
                .draw(game.ember, ground::ember)
                .layer(uprights::draw)
                .layer(mist::draw)
                .layer(particles::draw)
                .layer(uprights::labels)
                .hud(hud::draw)
                .onConfirmed(game.fell, hud::fell)
                .onConfirmed(game.brightened, hud::brightened);
        new Effects(game, particles, eye).attachTo(page);
        page.start();
    }
}
