package dev.isotick.internal.rules;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Fix;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import org.jspecify.annotations.Nullable;

/** The eyes through which one client sees the world. It is shown whatever any of them sees, as well as the nearest does. */
public final class Viewers {
    /** The distance of an entity that none of them sees. */
    public static final int UNSEEN = -1;

    private final World world;
    private final ScopeRule scope;
    private final Player[] players = new Player[Party.MAX_SIZE];
    private final Viewpoint[] viewpoints = new Viewpoint[Party.MAX_SIZE];
    private final Viewpoint[] marks = new Viewpoint[Party.MAX_SIZE];
    private int count;

    public Viewers(World world, ScopeRule scope) {
        this.world = world;
        this.scope = scope;
        for (int i = 0; i < viewpoints.length; i++) {
            viewpoints[i] = new Viewpoint();
            marks[i] = new Viewpoint();
        }
    }

    /** Looks from where a party's players are now. With no players, it looks as nobody. */
    public Viewers look(Party party) {
        count = Math.max(1, party.size());
        for (int i = 0; i < count; i++) {
            players[i] = world.player(party.size() == 0 ? -1 : party.seat(i));
            viewpoints[i].moveTo(players[i]);
        }
        return this;
    }

    /** Returns at least how far any of them has moved since this was last asked, in the scope's steps. */
    public int movedSteps() {
        double most = 0;
        for (int i = 0; i < count; i++) {
            Viewpoint now = viewpoints[i];
            most = Math.max(most, Numbers.FLOAT.length(now.x - marks[i].x, now.y - marks[i].y, now.z - marks[i].z));
            marks[i].moveTo(players[i]);
        }
        return (int) Math.ceil(most / scope.step());
    }

    /**
     * Adds the slot of every entity but scenery that they might see within a distance, some perhaps twice.
     *
     * @param known a bit for each slot that may be left out
     */
    public void candidates(Surroundings surroundings, int reach, int @Nullable [] known, IntList found) {
        for (int i = 0; i < count; i++) {
            surroundings.candidates(players[i].seat(), viewpoints[i], reach, known, found);
        }
    }

    /** Returns how far a live entity is from the nearest of them, seen or not, without reading its row. */
    public int nearest(Surroundings surroundings, RowShape shape, int slot) {
        int nearest = surroundings.hasPlace(shape) ? Fix.MAX : 0;
        for (int i = 0; i < count && nearest > 0; i++) {
            nearest = Math.min(nearest, surroundings.distance(slot, viewpoints[i]));
        }
        return nearest;
    }

    /** Returns how far the live entity in a slot is from the nearest who sees it, or {@link #UNSEEN}. */
    public int distanceTo(int slot, boolean seenBefore) {
        Store store = WorldAccess.store(world);
        RowShape shape = store.layout.shapeOf(slot);
        int row = store.layout.row(slot);
        int nearest = UNSEEN;
        for (int i = 0; i < count; i++) {
            int distance = scope.distance(shape, store.cells, row, viewpoints[i]);
            if ((nearest == UNSEEN || distance < nearest)
                    && scope.sees(players[i], store.cells[row + RowShape.ID], distance, seenBefore)) {
                nearest = distance;
            }
        }
        return nearest;
    }

    /** Returns whether an event is within the scope's radius of any of them, or has no position. */
    public boolean inRange(Data event) {
        for (int i = 0; i < count; i++) {
            if (scope.distance(WorldAccess.shape(event), WorldAccess.cells(event), 0, viewpoints[i])
                    <= ScopeRule.withMargin(scope.radius())) {
                return true;
            }
        }
        return false;
    }
}
