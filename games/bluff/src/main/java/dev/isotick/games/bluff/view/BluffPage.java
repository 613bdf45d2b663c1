package dev.isotick.games.bluff.view;

import dev.isotick.games.bluff.Bluff;
import dev.isotick.page.Page;
import dev.isotick.page.Sound;
import dev.isotick.page.Sound.Wave;

/** The entry point of Bluff's bundle. */
public final class BluffPage {
    private BluffPage() {}

    public static void main(String[] args) {
        Bluff game = new Bluff();
        Page page = Page.of(game, 16, 11);
        Cards cards = new Cards(page);
        Table table = new Table(game, cards, page.image("heart.png"));
        Hand hand = new Hand(game, cards, page);
        Remarks remarks = new Remarks(game);
        Sound flick = page.sound("flick.wav");
        Sound gasp = Sound.of(Wave.TRIANGLE, 196, 185, 0.5).with(0.12, Wave.TRIANGLE, 277, 262, 0.7);
        Sound fanfare = Sound.of(Wave.TRIANGLE, 392, 392, 0.3)
                .with(0.15, Wave.TRIANGLE, 523, 523, 0.3)
                .with(0.3, Wave.TRIANGLE, 784, 784, 0.8);

        page.background("#140d1f")
                .camera(table::frame)
                .control(hand::control)
                .listen(hand)
                .listen(remarks)
                .layer(table::draw)
                .layer(remarks::draw)
                .layer(hand::draw)
                .on(game.dealt, (event, view) -> flick.play(0.5, 0))
                .on(game.laid, (event, view) -> flick.play(0.8, 0))
                .on(game.called, (event, view) -> gasp.play(1, 0))
                .on(game.won, (event, view) -> fanfare.play(1, 0))
                .start();
    }
}
