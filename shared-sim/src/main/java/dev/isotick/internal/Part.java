package dev.isotick.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that a page does without at first. It, and all that only such methods reach, go in a script of
 * their own, which must have been loaded before it is called.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Part {
    /** The client of {@code state} mode. */
    String STATE = "state";

    /** The offline host, the replay player, the network overlay and the hooks of {@code ?debug}. */
    String EXTRAS = "extras";

    String value();
}
