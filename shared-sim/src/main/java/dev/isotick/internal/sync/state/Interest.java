package dev.isotick.internal.sync.state;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.rules.Viewers;
import dev.isotick.internal.store.Authority;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.Shape;
import dev.isotick.internal.store.Store;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows that one client should hold, each with its mirror, and those that it has yet to be told to drop. */
final class Interest {
    final List<Mirror> mirrors = new ArrayList<>();

    private final Survey survey;
    private final Store store;
    private final ScopeRule scope;
    private final Party party;
    private final Viewers viewers;
    private final @Nullable Mirror[] bySlot;
    private final IntList candidates = new IntList();

    Interest(Survey survey, Party party) {
        this.survey = survey;
        store = survey.store;
        scope = survey.rules.scope;
        this.party = party;
        viewers = new Viewers(survey.world, scope);
        bySlot = new Mirror[store.layout.slots];
    }

    /** Works out what is in scope now, and in which band. */
    void refresh() {
        Layout layout = store.layout;
        for (int slot = 0; slot < layout.player.endSlot; slot++) {
            if (slot == 0
                    || bySlot[slot] != null
                    || survey.world.player(slot - 1).present()) {
                keep(slot, slot == 0 || party.has(slot - 1) ? 0 : 1);
            }
        }
        candidates.clear();
        if (!isBlind()) {
            viewers.look(eyes()).candidates(survey.surroundings, candidates);
        }
        for (int i = 0; i < candidates.size(); i++) {
            int slot = candidates.get(i);
            Shape shape = layout.shapeOf(slot);
            int row = layout.row(slot);
            Mirror mirror = bySlot[slot];
            int before = mirror != null && mirror.id == store.cells[row] ? mirror.band : -1;
            int distance = viewers.distanceTo(slot, before >= 0);
            if (distance != Viewers.UNSEEN) {
                keep(slot, Authority.isPredicted(shape, store.cells, row, party) ? 0 : scope.band(distance, before));
            }
        }
        dropUnseen();
    }

    /** Returns whether an event of the tick that just ran is for this client. */
    boolean hears(int subject, Data event) {
        if (event.shape() == survey.rules.refusal || isBlind()) {
            return party.has(Layout.seatOf(subject));
        }
        Layout layout = store.layout;
        int slot = Layout.slot(subject);
        Party eyes = eyes();
        boolean inRange = viewers.look(eyes).inRange(event);
        if (slot < layout.player.endSlot
                || slot >= layout.slots
                || layout.shapeOf(slot).role == Shape.Role.SCENE_PREFAB) {
            return inRange || eyes.has(Layout.seatOf(subject));
        }
        Mirror mirror = bySlot[slot];
        boolean known = mirror != null && mirror.id == subject;
        if (store.exists(subject)) {
            return viewers.distanceTo(slot, known) != Viewers.UNSEEN;
        }
        // Its subject is gone, so there is nothing left to test. One that lived too briefly to be sent needs proof.
        FieldInfo position = scope.position();
        return known
                || Authority.isAbout(store, subject, eyes)
                || (scope.sight() == null && inRange && (position == null || position.isIn(event.shape())));
    }

    /** A spectator borrows the eyes of whoever the game says. */
    private Party eyes() {
        Function<World, Player> spectated = survey.rules.spectated;
        return party.size() > 0 || spectated == null
                ? party
                : Party.of(spectated.apply(survey.world).index());
    }

    /** A game that hides things from players, and says nothing of spectators, must not be seen through by one. */
    private boolean isBlind() {
        return party.size() == 0
                && survey.rules.spectated == null
                && (scope.position() != null || scope.sight() != null);
    }

    private void keep(int slot, int band) {
        Mirror mirror = bySlot[slot];
        if (mirror == null) {
            mirror = new Mirror(slot, store.layout.shapeOf(slot));
            bySlot[slot] = mirror;
            mirrors.add(mirror);
        }
        if (mirror.id != store.idAt(slot) || mirror.stamp != store.header(slot, Shape.STAMP)) {
            mirror.become(store.idAt(slot), store.header(slot, Shape.STAMP));
        }
        if (mirror.band != band) {
            mirror.band = band;
            mirror.cleanSend = -1;
        }
        mirror.seenSend = survey.send;
    }

    private void dropUnseen() {
        int kept = 0;
        for (int i = 0; i < mirrors.size(); i++) {
            Mirror mirror = mirrors.get(i);
            if (mirror.seenSend != survey.send && mirror.id != 0) {
                mirror.become(0, 0);
            }
            if (mirror.id == 0 && (mirror.isAcked() || !mirror.everSent())) {
                bySlot[mirror.slot] = null;
            } else {
                mirrors.set(kept++, mirror);
            }
        }
        while (mirrors.size() > kept) {
            mirrors.remove(mirrors.size() - 1);
        }
    }
}
