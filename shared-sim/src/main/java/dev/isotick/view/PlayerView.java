package dev.isotick.view;

/** One seat as it is drawn, with its player's fields. */
public interface PlayerView extends Values {
    /** Returns the seat's number. */
    int seat();

    /** Returns the player's name. It is whatever they typed: show it as text. */
    String name();

    /** Returns whether the computer plays this seat. */
    boolean computer();

    /** Returns a colour in CSS that tells this seat from the others. */
    String color();

    /** Returns whether its player is at this keyboard. */
    boolean mine();
}
