package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Skirmish;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Who leads what, as the view sees it. */
final class Armies {
    private final Skirmish game;

    Armies(Skirmish game) {
        this.game = game;
    }

    /** Returns this player's side, or nobody for a spectator. */
    int mySide(View view) {
        PlayerView me = view.me();
        for (EntityView army : view.entities(game.army)) {
            if (me != null && army.get(game.leader) == me.seat()) {
                return army.get(game.side);
            }
        }
        return Skirmish.NOBODY;
    }

    /** Returns the name of a side's leader, or its colour if it has none. */
    String name(View view, int side) {
        for (EntityView army : view.entities(game.army)) {
            PlayerView leader = view.player(army.get(game.leader));
            if (leader != null && army.get(game.side) == side) {
                return leader.name();
            }
        }
        return Palette.name(side);
    }

    /** Returns a new list of the armies, by side. */
    List<EntityView> bySide(View view) {
        List<EntityView> armies = new ArrayList<>(view.entities(game.army));
        armies.sort(Comparator.comparingInt(army -> army.get(game.side)));
        return armies;
    }

    boolean fighting(View view) {
        return view.globals().get(game.phase) == Skirmish.Phase.FIGHT;
    }

    boolean mayOrder(View view) {
        return fighting(view) && mySide(view) != Skirmish.NOBODY;
    }
}
