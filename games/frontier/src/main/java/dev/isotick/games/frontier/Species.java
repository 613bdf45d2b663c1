package dev.isotick.games.frontier;

import dev.isotick.math.Fix;

/** A kind of beast. One that does not bite runs away. */
public enum Species {
    HARE(45, 2, 0, 70, 4, 3),
    WOLF(65, 6, 2, 88, 8, 8),
    BEAR(105, 22, 5, 66, 7, 30);

    public final int health;

    final int radius;
    final int bite;
    final int runSpeed;
    final int senses;
    final int worth;

    /** The radius is in hundredths of a unit, and the speed in percent of a ranger's. */
    Species(int radius, int health, int bite, int runSpeed, int senses, int worth) {
        this.radius = Fix.ratio(radius, 100);
        this.health = health;
        this.bite = bite;
        this.runSpeed = Rangers.SPEED * runSpeed / 100;
        this.senses = Fix.of(senses);
        this.worth = worth;
    }
}
