package dev.isotick.games.scrum.view;

import dev.isotick.games.scrum.Course;
import dev.isotick.games.scrum.Scrum;
import dev.isotick.page.ButtonControl;
import dev.isotick.page.Controls;
import dev.isotick.page.Page;

/** The entry point of Scrum's bundle. */
public final class ScrumPage {
    private ScrumPage() {}

    public static void main(String[] args) {
        Scrum game = new Scrum();
        Page page = Page.of(game, Course.WIDTH, Course.FLOOR);
        Harbour harbour = new Harbour(page);
        Props props = new Props(game);
        Effects effects = new Effects(game, page);
        Scoreboard scoreboard = new Scoreboard(game);
        Menus menus = new Menus(game, page, harbour);
        ButtonControl upArrow = Controls.key("ArrowUp");
        ButtonControl rightShift = Controls.key("ShiftRight");
        page.bind(game.move, Controls.WASD, Controls.ARROWS, Controls.GAMEPAD, Controls.TOUCH_STICK)
                .bind(game.jump, Controls.key("KeyW"), upArrow, Controls.gamepadButton(0), Controls.touchButton("Jump"))
                .bind(
                        game.shove,
                        Controls.key("Space"),
                        rightShift,
                        Controls.gamepadButton(2),
                        Controls.touchButton("Shove"))
                .control((devices, view, pad) -> scoreboard.setTouch(devices.usingTouch()))
                .showTouchControls(view -> !menus.isOver(view));
        menus.addTeamPick(0);
        page.nextPlayer();
        menus.addTeamPick(1);
        page.bind(game.move, Controls.ARROWS, Controls.GAMEPAD)
                .bind(game.jump, upArrow, Controls.gamepadButton(0))
                .bind(game.shove, rightShift, Controls.gamepadButton(2))
                .background("#181e48")
                .camera(effects::point)
                .layer((g, view) -> harbour.behind(g))
                .draw(game.lift, props::lift)
                .draw(game.link, props::link)
                .draw(game.buoy, props::buoy)
                .draw(game.seesaw, props::seesaw)
                .draw(game.crate, props::crate)
                .layer(new Figures(game)::draw)
                .draw(game.ball, props::ball)
                .layer((g, view) -> harbour.inFront(g))
                .layer(effects::draw)
                .debug(game.physics)
                .hud(scoreboard::draw)
                .start();
        page.music("theme.mp3").loop(0).fadeTo(0.5, 2);
    }
}
