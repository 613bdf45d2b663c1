package dev.isotick.benchmarks;

import dev.isotick.game.Pad;
import dev.isotick.math.Dice;

/** Holds one of the eight directions, and changes to another every half second on average. */
final class Steering {
    private static final int FRAMES_PER_INPUT = Drift.TICKS_PER_SECOND / Drift.INPUTS_PER_SECOND;
    private static final int INPUTS_BETWEEN_TURNS = Drift.INPUTS_PER_SECOND / 2;

    private final Drift game;
    private final Dice dice;
    private int direction;
    private int frames;

    Steering(Drift game, int seed) {
        this.game = game;
        dice = Dice.seeded(seed);
        direction = dice.below(Drift.DIRECTIONS);
    }

    /** Call it once for each tick's worth of time. */
    void frame(Pad pad) {
        if (frames++ % FRAMES_PER_INPUT == 0 && dice.chance(1, INPUTS_BETWEEN_TURNS)) {
            direction = (direction + dice.between(1, Drift.DIRECTIONS - 1)) % Drift.DIRECTIONS;
        }
        pad.set(game.direction, direction);
    }
}
