package dev.isotick.internal.host.state;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.rules.Viewers;
import dev.isotick.internal.store.Authority;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The rows that one client should hold, each with its mirror, and those that it has yet to be told to drop. In a big
 * world the cost is cache misses, so a row that has not changed is not read, and nor is its mirror while it rests.
 */
final class Interest {
    private static final int OUT = -1;

    /** Those that may have something to send, in order of slot. */
    final List<Mirror> mirrors = new ArrayList<>();

    private final SendContext context;
    private final Store store;
    private final ScopeRule scope;
    private final int reach;
    private final Party party;
    private final Viewers viewers;

    /** A bit for each slot that has a mirror. */
    private final int[] mirrored;

    private final Map<Integer, Mirror> bySlot = new HashMap<>();
    private final RestingMirrors resting;
    private final IntList candidates = new IntList();
    private final List<Mirror> woken = new ArrayList<>();
    private final List<Mirror> newcomers = new ArrayList<>();

    Interest(SendContext context, Party party) {
        this.context = context;
        store = context.store;
        scope = context.rules.scope;
        reach = ScopeRule.withMargin(scope.radius());
        this.party = party;
        viewers = new Viewers(context.world, scope);
        resting = new RestingMirrors(context);
        mirrored = new int[(store.layout.slots + 31) >> 5];
    }

    /** Works out what is in scope now, and in which band. */
    void refresh() {
        resting.takeDue(viewers.look(eyes()).movedSteps(), woken);
        findNewcomers();
        for (int i = 0; i < woken.size(); i++) {
            if (review(woken.get(i))) {
                newcomers.add(woken.get(i));
            }
        }
        woken.clear();
        int kept = 0;
        for (int i = 0; i < mirrors.size(); i++) {
            Mirror mirror = mirrors.get(i);
            if (review(mirror) && kept++ < i) {
                mirrors.set(kept - 1, mirror);
            }
        }
        while (mirrors.size() > kept) {
            mirrors.remove(mirrors.size() - 1);
        }
        mergeNewcomers();
    }

    /** Returns whether an event of the tick that just ran is for this client. */
    boolean hears(int subject, Data event) {
        if (WorldAccess.shape(event) == context.rules.refusal || isBlind()) {
            return party.has(Layout.seatOf(subject));
        }
        Layout layout = store.layout;
        int slot = Layout.slot(subject);
        Party eyes = eyes();
        boolean inRange = viewers.look(eyes).inRange(event);
        if (slot < layout.player.endSlot
                || slot >= layout.slots
                || layout.shapeOf(slot).role == RowShape.Role.SCENE_PREFAB) {
            return inRange || eyes.has(Layout.seatOf(subject));
        }
        Mirror mirror = bySlot.get(slot);
        boolean known = mirror != null && mirror.id == subject;
        if (store.exists(subject)) {
            return viewers.distanceTo(slot, known) != Viewers.UNSEEN;
        }
        // Its subject is gone, so there is nothing left to test. One that lived too briefly to be sent needs proof.
        FieldInfo position = scope.position();
        return known
                || Authority.isAbout(store, subject, eyes)
                || (scope.sight() == null && inRange && (position == null || position.isIn(WorldAccess.shape(event))));
    }

    /** A spectator borrows the eyes of whoever the game says. */
    private Party eyes() {
        Function<World, Player> spectated = context.rules.spectated;
        return party.size() > 0 || spectated == null
                ? party
                : Party.of(spectated.apply(context.world).seat());
    }

    /** A game that hides things from players, and says nothing of spectators, must not be seen through by one. */
    private boolean isBlind() {
        return party.size() == 0
                && context.rules.spectated == null
                && (scope.position() != null || scope.sight() != null);
    }

    private void findNewcomers() {
        candidates.clear();
        for (int slot = 0; slot < store.layout.player.endSlot; slot++) {
            if (!isMirrored(slot)
                    && (slot == 0 || context.world.player(slot - 1).present())) {
                candidates.add(slot);
            }
        }
        if (!isBlind()) {
            viewers.candidates(context.surroundings, scope.radius(), mirrored, candidates);
        }
        for (int i = 0; i < candidates.size(); i++) {
            int slot = candidates.get(i);
            int band = isMirrored(slot) ? OUT : bandOf(slot, OUT);
            if (band != OUT) {
                Mirror mirror = new Mirror(slot, store.layout.shapeOf(slot));
                read(mirror, band);
                flip(slot);
                bySlot.put(slot, mirror);
                newcomers.add(mirror);
            }
        }
    }

    /** Returns false if the mirror has been dropped, or put to rest. */
    private boolean review(Mirror mirror) {
        int slot = mirror.slot;
        boolean stays = mirror.id != 0;
        if (stays && context.changedSince(slot, mirror.readLook)) {
            stays = mirror.id == store.idAt(slot);
            if (stays) {
                read(mirror, mirror.band);
            }
        }
        int band;
        if (stays && mirror.owner == 0 && mirror.shape.isPrefab() && scope.sight() == null) {
            // It is nobody's, so distance alone decides.
            int distance = viewers.nearest(context.surroundings, mirror.shape, slot);
            band = distance <= reach ? scope.band(distance, mirror.band) : OUT;
            if (band == mirror.band && mirror.isSettled()) {
                resting.add(mirror, scope.slack(distance, band));
                return false;
            }
        } else {
            band = bandOf(slot, stays ? mirror.band : OUT);
        }
        if (band != OUT && (!stays || band != mirror.band)) {
            read(mirror, band);
        } else if (band == OUT && mirror.id != 0) {
            mirror.become(0, 0);
        }
        if (mirror.id == 0 && (mirror.isAcked() || !mirror.everSent())) {
            flip(slot);
            bySlot.remove(slot);
            return false;
        }
        return true;
    }

    /** Returns the band that a slot's row is due in, if it was in one before or not. */
    private int bandOf(int slot, int before) {
        if (slot < store.layout.player.endSlot) {
            return slot == 0 || party.has(slot - 1) ? 0 : 1;
        }
        int distance = store.idAt(slot) == 0 ? Viewers.UNSEEN : viewers.distanceTo(slot, before != OUT);
        if (distance == Viewers.UNSEEN) {
            return OUT;
        }
        boolean own = Authority.isPredicted(store.layout.shapeOf(slot), store.cells, store.layout.row(slot), party);
        return own ? 0 : scope.band(distance, before);
    }

    /** Brings a mirror up to date with its row. */
    private void read(Mirror mirror, int band) {
        int[] cells = store.cells;
        int row = store.layout.row(mirror.slot);
        if (mirror.id != cells[row + RowShape.ID] || mirror.stamp != cells[row + RowShape.STAMP]) {
            mirror.become(cells[row + RowShape.ID], cells[row + RowShape.STAMP]);
        }
        mirror.band = band;
        mirror.owner = cells[row + RowShape.OWNER];
        mirror.owned = Authority.isOwned(mirror.shape, cells, row, party);
        mirror.readLook = context.look;
        mirror.clean = false;
    }

    private void mergeNewcomers() {
        if (newcomers.isEmpty()) {
            return;
        }
        newcomers.sort((a, b) -> a.slot - b.slot);
        int old = mirrors.size() - 1;
        mirrors.addAll(newcomers);
        for (int at = mirrors.size() - 1; !newcomers.isEmpty(); at--) {
            int last = newcomers.size() - 1;
            boolean oldIsLater = old >= 0 && mirrors.get(old).slot > newcomers.get(last).slot;
            mirrors.set(at, oldIsLater ? mirrors.get(old--) : newcomers.remove(last));
        }
    }

    private boolean isMirrored(int slot) {
        return (mirrored[slot >> 5] >>> slot & 1) != 0;
    }

    private void flip(int slot) {
        mirrored[slot >> 5] ^= 1 << slot;
    }
}
