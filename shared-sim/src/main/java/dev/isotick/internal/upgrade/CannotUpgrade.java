package dev.isotick.internal.upgrade;

/** A saved match cannot move to the new rules without losing something. The message says what, and what to add. */
public final class CannotUpgrade extends RuntimeException {
    public CannotUpgrade(String problems) {
        super(problems);
    }

    CannotUpgrade(RuntimeException cause) {
        super("its onUpgrade threw " + cause, cause);
    }
}
