package dev.isotick.games.frontier;

import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;

/**
 * The lie of the land: a camp at the origin, four straight trails out of it, and a grid of plots that each hold a pine,
 * a thicket or nothing.
 *
 * <p>It is a function of place and not state, so it is never sent, and a client predicts a walk into a pine exactly.
 * What grows on a plot stays inside it, so one plot answers every question about a point.
 */
public final class Land {
    public static final int EDGE = 640;
    public static final int CAMP_RADIUS = 6;
    public static final int PLOT = 4;
    public static final int THICKET_RADIUS = Fix.ratio(16, 10);

    /** How far from the camp the second and the third zone begin. Further out, finds are richer and beasts fiercer. */
    public static final int DEEP_WOODS = 60;

    public static final int WILDS = 160;

    private static final int TRUNK_RADIUS = Fix.ratio(4, 10);
    private static final int CLEARANCE = Fix.ratio(8, 10);

    /** What grows on a plot. */
    public enum Growth {
        GRASS,
        PINE,
        THICKET
    }

    private Land() {}

    /** Returns what grows on a plot. */
    public static Growth growth(int column, int row) {
        int across = column < 0 ? -1 - column : column;
        int down = row < 0 ? -1 - row : row;
        if (Math.max(across, down) >= EDGE / PLOT) {
            return Growth.PINE;
        }
        if (across == 0 || down == 0 || across + down == 2) {
            return Growth.GRASS;
        }
        int roll = noise(column, row, 0) % 100;
        int pines = 25 + noise(column >> 2, row >> 2, 1) % 45;
        return roll < 14 ? Growth.THICKET : roll < 14 + pines ? Growth.PINE : Growth.GRASS;
    }

    /** Returns where on a plot its pine or thicket stands. */
    public static Vec2 centre(int column, int row) {
        int margin = growth(column, row) == Growth.THICKET ? THICKET_RADIUS : CLEARANCE;
        int play = Fix.of(PLOT) - 2 * margin;
        return new Vec2(
                Fix.of(column * PLOT) + margin + noise(column, row, 2) % play,
                Fix.of(row * PLOT) + margin + noise(column, row, 3) % play);
    }

    /** Returns a number that is not negative and looks random, but is always the same for a plot and a salt. */
    public static int noise(int column, int row, int salt) {
        int mixed = column * 0x2c1b3c6d + row * 0x297a2d39 + salt * 0x632be5ab;
        mixed = (mixed ^ (mixed >>> 15)) * 0x7feb352d;
        mixed = (mixed ^ (mixed >>> 13)) * 0x5bd1e995;
        return (mixed ^ (mixed >>> 16)) >>> 1;
    }

    /** Returns the zone of a place: 0 about the camp, 1 in the deep woods, 2 in the wilds. */
    public static int zone(Vec2 place) {
        int distance = place.length();
        return distance < Fix.of(DEEP_WOODS) ? 0 : distance < Fix.of(WILDS) ? 1 : 2;
    }

    /** Returns whether a place is in the camp, where nobody can be hurt. */
    public static boolean inCamp(Vec2 place) {
        return place.length() < Fix.of(CAMP_RADIUS);
    }

    /** Returns whether a place is in a thicket, which hides a ranger. */
    public static boolean inThicket(Vec2 place) {
        return isNear(place, Growth.THICKET, THICKET_RADIUS);
    }

    /** Returns how far a shot flies before it meets a trunk. */
    public static int clearShot(Vec2 from, int angle, int range) {
        int distance = 0;
        while (distance < range && !isNear(from.plus(Vec2.polar(angle, distance)), Growth.PINE, TRUNK_RADIUS)) {
            distance += Fix.ONE / 4;
        }
        return Math.min(distance, range);
    }

    /** Returns the nearest place to stand: inside the edge, and clear of any trunk. */
    static Vec2 footing(Vec2 wanted) {
        int limit = Fix.of(EDGE - 1);
        Vec2 place = new Vec2(Fix.clamp(wanted.x(), -limit, limit), Fix.clamp(wanted.y(), -limit, limit));
        if (!isNear(place, Growth.PINE, CLEARANCE)) {
            return place;
        }
        Vec2 trunk = centre(plot(place.x()), plot(place.y()));
        return trunk.plus(Vec2.polar(place.minus(trunk).angle(), CLEARANCE));
    }

    /** Returns a place anywhere in the world that is at least so many units from the camp's fire. */
    static Vec2 anywhere(Dice dice, int beyond) {
        int limit = Fix.of(EDGE - 3);
        Vec2 place = Vec2.ZERO;
        while (place.length() < Fix.of(beyond)) {
            place = new Vec2(dice.between(-limit, limit), dice.between(-limit, limit));
        }
        return place;
    }

    private static boolean isNear(Vec2 place, Growth growth, int distance) {
        int column = plot(place.x());
        int row = plot(place.y());
        return growth(column, row) == growth && centre(column, row).distance(place) < distance;
    }

    private static int plot(int coordinate) {
        return Math.floorDiv(coordinate, Fix.of(PLOT));
    }
}
