package dev.isotick.internal.sync.state;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.store.Authority;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Shape;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Vec3;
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
    private final int seat;
    private final @Nullable Mirror[] bySlot;
    private final IntList candidates = new IntList();

    Interest(Survey survey, int seat) {
        this.survey = survey;
        store = survey.store;
        scope = survey.rules.scope;
        this.seat = seat;
        bySlot = new Mirror[store.layout.slots];
    }

    /** Works out what is in scope now, and in which band. */
    void refresh() {
        Layout layout = store.layout;
        for (int slot = 0; slot < layout.player.endSlot; slot++) {
            if (slot == 0
                    || bySlot[slot] != null
                    || survey.world.player(slot - 1).present()) {
                keep(slot, slot == 0 || slot == 1 + seat ? 0 : 1);
            }
        }
        Player viewer = viewer();
        Vec3 viewpoint = viewer.viewpoint();
        candidates.clear();
        if (!isBlind()) {
            survey.surroundings.candidates(viewer.index(), viewpoint, candidates);
        }
        for (int i = 0; i < candidates.size(); i++) {
            int slot = candidates.get(i);
            Shape shape = layout.shapeOf(slot);
            int row = layout.row(slot);
            Mirror mirror = bySlot[slot];
            int before = mirror != null && mirror.id == store.cells[row] ? mirror.band : -1;
            int distance = scope.distance(shape, store.cells, row, viewpoint);
            if (scope.sees(viewer, store.cells[row], distance, before >= 0)) {
                keep(slot, Authority.isPredicted(shape, store.cells, row, seat) ? 0 : scope.band(distance, before));
            }
        }
        dropUnseen();
    }

    /** Returns whether an event of the tick that just ran is for this client. */
    boolean hears(int subject, Data event) {
        Player viewer = viewer();
        if (event.shape() == survey.rules.refusal || isBlind()) {
            return seat >= 0 && subject == viewer.id();
        }
        Layout layout = store.layout;
        int slot = Layout.slot(subject);
        Vec3 viewpoint = viewer.viewpoint();
        boolean inRange =
                scope.distance(event.shape(), event.cells(), 0, viewpoint) <= ScopeRule.withMargin(scope.radius());
        if (slot < layout.player.endSlot
                || slot >= layout.slots
                || layout.shapeOf(slot).role == Shape.Role.SCENE_PREFAB) {
            return inRange || subject == viewer.id();
        }
        Mirror mirror = bySlot[slot];
        boolean known = mirror != null && mirror.id == subject;
        if (store.exists(subject)) {
            return scope.sees(
                    viewer,
                    subject,
                    scope.distance(layout.shapeOf(slot), store.cells, layout.row(slot), viewpoint),
                    known);
        }
        // Its subject is gone, so there is nothing left to test. One that lived too briefly to be sent needs proof.
        FieldInfo position = scope.position();
        return known
                || Authority.isAbout(store, subject, viewer.index())
                || (scope.sight() == null && inRange && (position == null || position.isIn(event.shape())));
    }

    /** A spectator borrows the eyes of whoever the game says. */
    private Player viewer() {
        Function<World, Player> spectated = survey.rules.spectated;
        return seat >= 0 || spectated == null ? survey.world.player(seat) : spectated.apply(survey.world);
    }

    /** A game that hides things from players, and says nothing of spectators, must not be seen through by one. */
    private boolean isBlind() {
        return seat < 0 && survey.rules.spectated == null && (scope.position() != null || scope.sight() != null);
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
            if (mirror.id == 0 && (mirror.acked != null || !mirror.everSent())) {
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
