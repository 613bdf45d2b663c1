package dev.isotick.games.bluff;

/** A kind of card. */
public enum Card {
    SUN("Sun", 7),
    MOON("Moon", 7),
    STAR("Star", 7),
    /** It passes for whichever kind is asked. */
    MASK("Mask", 3);

    static final int IN_DECK = 24;

    public final String title;
    final int copies;

    Card(String title, int copies) {
        this.title = title;
        this.copies = copies;
    }

    /** Returns whether a card, as a list holds it, makes a claim of this kind true. */
    public boolean isMetBy(int card) {
        return card == ordinal() || card == MASK.ordinal();
    }
}
