package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Kind;
import dev.isotick.games.skirmish.Skirmish;
import dev.isotick.view.EntityView;
import dev.isotick.view.View;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The units that the next order is for. */
final class Selection {
    private final Skirmish game;
    private final Armies armies;
    private final Board board;

    private int[] ids = new int[0];

    Selection(Skirmish game, Armies armies, Board board) {
        this.game = game;
        this.armies = armies;
        this.board = board;
    }

    int size() {
        return ids.length;
    }

    int[] ids() {
        return ids;
    }

    /** Selects all of one kind, or with null, the whole army. */
    void selectKind(View view, @Nullable Kind kind) {
        select(view, unit -> kind == null || unit.get(game.kind) == kind);
    }

    /** Selects what is between two corners on the page. */
    void selectBox(View view, double across1, double down1, double across2, double down2) {
        select(view, unit -> {
            double across = board.across(unit.x(game.pos), unit.y(game.pos));
            double down = board.down(unit.x(game.pos), unit.y(game.pos));
            return (across - across1) * (across - across2) <= 0 && (down - down1) * (down - down2) <= 0;
        });
    }

    /** Forgets the fallen, and everything once there is no army to lead. */
    void prune(View view) {
        int side = armies.mayOrder(view) ? armies.mySide(view) : Skirmish.NOBODY;
        int kept = 0;
        for (int id : ids) {
            EntityView unit = view.entity(id);
            if (unit != null && unit.get(game.side) == side) {
                ids[kept++] = id;
            }
        }
        ids = kept == ids.length ? ids : Arrays.copyOf(ids, kept);
    }

    private void select(View view, Predicate<EntityView> wanted) {
        int side = armies.mySide(view);
        int[] found = new int[game.troops.capacity()];
        int count = 0;
        for (EntityView unit : view.entities(game.unit)) {
            if (count < found.length && unit.get(game.side) == side && wanted.test(unit)) {
                found[count++] = unit.id();
            }
        }
        ids = Arrays.copyOf(found, count);
    }
}
