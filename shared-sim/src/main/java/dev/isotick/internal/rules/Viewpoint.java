package dev.isotick.internal.rules;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Store;
import dev.isotick.world.Player;
import dev.isotick.world.WorldAccess;

/** Where a player's scope is centred, as values of the kind of number that positions are. */
public final class Viewpoint {
    double x;
    double y;
    double z;

    Viewpoint moveTo(Player player) {
        Store store = WorldAccess.store(player.world());
        FieldInfo field = store.layout.viewpoint;
        int at = store.find(player.id(), field);
        x = field.numbers.value(store.cells[at]);
        y = field.numbers.value(store.cells[at + 1]);
        z = field.numbers.value(store.cells[at + 2]);
        return this;
    }
}
