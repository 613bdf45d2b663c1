package dev.isotick.internal.rules;

import dev.isotick.internal.store.Store;
import java.util.function.Function;

/**
 * How much further in the past a client draws an entity because its band is sent less often.
 *
 * <p>A tick must be a pure function, so this is worked out from the world, and not from what the client was sent. The
 * way the entity is heading says which edge of its band it came in by, and its speed says how long ago.
 */
public final class BandDelay {
    public static final Function<Store, BandDelay> KEY = store -> new BandDelay();

    /** A client takes so many ticks to change an entity's delay by one, on the way to a new band's. */
    public static final int SLEW_TICKS = 4;

    /** For whoever measures a distance to give to {@link #parts}. */
    final Viewpoint viewpoint = new Viewpoint();

    private ScopeRule scope = ScopeRule.EVERYTHING;
    private int ticksPerSecond;
    private int sendsPerSecond;

    private BandDelay() {}

    /** Returns whether a game has hindsight, and a band that a room sends less often than it could. */
    public static boolean matters(Rulebook rules, int sendsPerSecond) {
        boolean slower = false;
        for (ScopeRule.Band band : rules.scope.bands()) {
            slower |= band.everySends(sendsPerSecond) > 1;
        }
        return slower && !rules.poses.isEmpty();
    }

    /** Sets the rate at which the room sends, for the tick that is about to run. With 0, no band has a delay. */
    public void begin(Rulebook rules, int roomSendsPerSecond) {
        scope = rules.scope;
        ticksPerSecond = rules.ticksPerSecond;
        sendsPerSecond = roomSendsPerSecond;
    }

    boolean applies() {
        return sendsPerSecond > 0;
    }

    ScopeRule scope() {
        return scope;
    }

    /** Returns it in parts of a tick, for an entity that was at one distance so many parts ago, and is at another now. */
    int parts(int distanceThen, int distanceNow, int lagParts) {
        long travel = (long) distanceNow - distanceThen;
        // The client went by its newest update, which was a send ahead of what it drew.
        int distance = (int) (distanceThen + travel * Math.min(partsOfSends(1), lagParts) / lagParts);
        int band = scope.band(distance, 0);
        if (travel > 0 && band > 1) {
            band = scope.band(distance, band - 1);
        }
        int before = band - Long.signum(travel);
        if (travel == 0 || before < 1 || before > scope.bands().size()) {
            return partsIn(band);
        }
        int edge = travel > 0 ? ScopeRule.withMargin(reach(before)) : reach(band);
        long slewed = Math.max(0, ((long) distance - edge) * lagParts / travel / SLEW_TICKS);
        return partsIn(before) + (int) Math.max(-slewed, Math.min(slewed, partsIn(band) - partsIn(before)));
    }

    private int reach(int band) {
        return scope.bands().get(band - 1).reach();
    }

    private int partsIn(int band) {
        return partsOfSends(scope.bands().get(band - 1).everySends(sendsPerSecond) - 1);
    }

    private int partsOfSends(int sends) {
        return sends * Math.max(ticksPerSecond, sendsPerSecond) * Poses.PARTS / sendsPerSecond;
    }
}
