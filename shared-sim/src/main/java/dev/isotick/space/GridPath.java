package dev.isotick.space;

import java.util.List;

/**
 * What a {@link Pathfinder} found.
 *
 * @param cells each cell after the first, up to the goal; or if that was not reached, up to the nearest that was
 */
public record GridPath(Outcome outcome, List<GridCell> cells) {
    /** How a search ended. */
    public enum Outcome {
        /** No way to the goal costs less. */
        FOUND,
        /** There is none. */
        NO_WAY,
        /** This tick's searches have used up its cells. Follow what there is, and ask again later. */
        OUT_OF_TIME
    }
}
