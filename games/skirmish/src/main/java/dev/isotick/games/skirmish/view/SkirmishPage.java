package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Skirmish;
import dev.isotick.page.Page;

/** The entry point of Skirmish's bundle. */
public final class SkirmishPage {
    private SkirmishPage() {}

    public static void main(String[] args) {
        Skirmish game = new Skirmish();
        Board board = new Board();
        Armies armies = new Armies(game);
        Selection selection = new Selection(game, armies, board);
        Buttons buttons = new Buttons(board, armies);
        Effects effects = new Effects(game, armies, board);
        Gestures gestures = new Gestures(game, armies, board, selection, buttons, effects);
        Terrain terrain = new Terrain(game, board);
        Troops troops = new Troops(game, board, selection);
        Hud hud = new Hud(game, armies, board, gestures);
        Page page = Page.of(game, 2 * Skirmish.HALF_WIDTH, 2 * Skirmish.HALF_HEIGHT)
                .control(gestures::update)
                .background(Palette.TABLE)
                .camera(board::frame)
                .layer(terrain::ground)
                .layer(effects::fallen)
                .layer(troops::draw)
                .layer(terrain::flags)
                .layer(effects::rings)
                .layer(gestures::drawBox)
                .hud(buttons::draw)
                .hud(hud::draw)
                .onConfirmed(game.captured, hud::reportCapture)
                .onConfirmed(game.landed, hud::reportLanding);
        effects.attachTo(page);
        page.start();
    }
}
