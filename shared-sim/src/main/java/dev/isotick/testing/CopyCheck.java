package dev.isotick.testing;

import dev.isotick.game.Game;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.rules.Viewers;
import dev.isotick.internal.store.Authority;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.FieldJson;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.session.Client;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import org.jspecify.annotations.Nullable;

/** Compares what a client in {@code state} mode holds with what it should, once the world has come to rest. */
final class CopyCheck {
    private final ScopeRule scope;
    private final Store host;
    private final Store client;
    private final Party party;
    private final Viewers viewers;

    CopyCheck(Game game, World hostWorld, Client copy) {
        scope = game.rulebook().scope;
        host = WorldAccess.store(hostWorld);
        client = WorldAccess.store(copy.world());
        Party seats = Party.NOBODY;
        for (int seat : copy.seats()) {
            seats = seats.with(seat);
        }
        party = seats;
        viewers = new Viewers(hostWorld, scope).look(party);
    }

    /** Returns the first difference in words, or null. */
    @Nullable
    String difference() {
        Layout layout = host.layout;
        for (int slot = 0; slot < layout.slots; slot++) {
            RowShape shape = layout.shapeOf(slot);
            int id = host.idAt(slot);
            int held = client.idAt(slot);
            boolean scoped = id != 0 && shape.isPrefab() && shape.role != RowShape.Role.SCENE_PREFAB;
            int distance = scoped ? viewers.distanceTo(slot, held == id) : 0;
            int expected = distance == Viewers.UNSEEN ? 0 : id;
            String problem = held != expected
                    ? "is " + held + " and should be " + expected
                    : held == 0 ? null : fields(slot, distance);
            if (problem != null) {
                return "'" + shape.name + "' in slot " + slot + " " + problem;
            }
        }
        return null;
    }

    private @Nullable String fields(int slot, int distance) {
        RowShape shape = host.layout.shapeOf(slot);
        int row = host.layout.row(slot);
        if (host.header(slot, RowShape.OWNER) != client.header(slot, RowShape.OWNER)) {
            return "has another owner";
        }
        boolean owned = Authority.isOwned(shape, host.cells, row, party);
        boolean predicted = Authority.isPredicted(shape, host.cells, row, party);
        int coarserBits = scope.bands().get(scope.band(distance, 0) - 1).coarserBits();
        for (FieldInfo field : shape.fields) {
            double allowed = predicted
                    ? field.tolerance
                    : field.roundedBits == 0 ? 0 : 1 << (field.roundedBits + coarserBits - 1);
            for (int lane = 0; field.isShown(owned) && lane < field.lanes; lane++) {
                int cell = row + field.offsetIn(shape) + lane;
                if (field.distance(host.cells[cell], client.cells[cell]) > allowed) {
                    return "has '" + field.name + "' " + FieldJson.of(field, client.cells, cell - lane)
                            + " where the host has " + FieldJson.of(field, host.cells, cell - lane);
                }
            }
        }
        return null;
    }
}
