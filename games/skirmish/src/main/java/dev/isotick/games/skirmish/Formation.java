package dev.isotick.games.skirmish;

import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.World;
import java.util.Arrays;

/** Gives units their posts in a block: riders in front, then pikes, then bows. */
final class Formation {
    private static final int SPACING = Fix.ratio(82, 100);
    private static final int INDEX_BITS = 12;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    private Formation() {}

    /** Posts some units round a point, or as near to it as the block fits on the field. */
    static void post(Skirmish game, World world, int[] units, Vec2 centre, int facing) {
        Vec2 ahead = Vec2.polar(facing, Fix.ONE);
        Vec2 across = new Vec2(-ahead.y(), ahead.x());
        int files = Math.max(1, Fix.floor(Fix.sqrt(Fix.of(3 * units.length / 2))));
        int ranks = (units.length + files - 1) / files;
        Vec2 toFront = ahead.times((ranks - 1) * SPACING / 2);
        Vec2 toFlank = across.times((files - 1) * SPACING / 2);
        int roomX = Soldiers.EDGE_X - Math.abs(toFront.x()) - Math.abs(toFlank.x());
        int roomY = Soldiers.EDGE_Y - Math.abs(toFront.y()) - Math.abs(toFlank.y());
        Vec2 front = new Vec2(Fix.clamp(centre.x(), -roomX, roomX), Fix.clamp(centre.y(), -roomY, roomY)).plus(toFront);

        // Units keep their order from front to back and from flank to flank, so that few paths cross.
        int[] keys = new int[units.length];
        for (int i = 0; i < units.length; i++) {
            keys[i] = game.kind.get(world, units[i]).ordinal() << 28
                    | key(-game.pos.get(world, units[i]).dot(ahead), i);
        }
        Arrays.sort(keys);
        for (int rank = 0; rank < ranks; rank++) {
            int[] row = new int[Math.min(files, units.length - rank * files)];
            for (int file = 0; file < row.length; file++) {
                int i = keys[rank * files + file] & INDEX_MASK;
                row[file] = key(game.pos.get(world, units[i]).dot(across), i);
            }
            Arrays.sort(row);
            Vec2 middle = front.minus(ahead.times(rank * SPACING));
            for (int file = 0; file < row.length; file++) {
                Vec2 aside = across.times((2 * file - row.length + 1) * SPACING / 2);
                game.post.set(world, units[row[file] & INDEX_MASK], middle.plus(aside));
            }
        }
    }

    /** Packs a distance along the field, in 16 bits, above an index. */
    private static int key(int distance, int index) {
        return ((distance + Fix.of(128)) >> 8) << INDEX_BITS | index;
    }
}
