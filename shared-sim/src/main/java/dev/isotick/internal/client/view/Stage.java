package dev.isotick.internal.client.view;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Fix;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.Values;
import dev.isotick.view.View;
import dev.isotick.view.ViewListener;
import dev.isotick.world.Prefab;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sprites of one player's view. Each frame, a sync mode shows every row that should be on it, in slot order. */
public final class Stage implements View {
    /** Whether it shows a recording. */
    public boolean replaying;

    public int confirmedTick;

    private final Layout layout;
    private final Party party;
    private final double halfLifeMs;
    private final ViewListener listener;
    private final @Nullable Sprite[] bySlot;
    private final List<List<EntityView>> byShape = new ArrayList<>();
    private final List<PlayerView> players = new ArrayList<>();
    private final List<PlayerView> locals = new ArrayList<>();
    private final List<Sprite> arrivals = new ArrayList<>();
    private final Row globals;
    private List<Sprite> shown = new ArrayList<>();
    private List<Sprite> shownBefore = new ArrayList<>();
    private double[] corrected = new double[0];
    private int frame;
    private double tick;
    private double lastMs;
    private double errorKept;

    public Stage(Layout layout, Party party, double halfLifeMs, ViewListener listener) {
        this.layout = layout;
        this.party = party;
        this.halfLifeMs = halfLifeMs;
        this.listener = listener;
        bySlot = new Sprite[layout.slots];
        for (int i = 0; i < layout.shapes.size(); i++) {
            byShape.add(new ArrayList<>());
        }
        Sprite world = new Sprite(layout.world, Layout.WORLD_ID, party, this);
        bySlot[0] = world;
        globals = world;
    }

    public void begin(double shownTick, double nowMs) {
        frame++;
        tick = shownTick;
        errorKept = halfLifeMs == 0 ? 0 : Math.pow(0.5, (nowMs - lastMs) / halfLifeMs);
        lastMs = nowMs;
        List<Sprite> emptied = shownBefore;
        shownBefore = shown;
        shown = emptied;
        shown.clear();
        players.clear();
        locals.clear();
        for (int i = 0; i < byShape.size(); i++) {
            byShape.get(i).clear();
        }
    }

    /** Shows a slot at {@code t} of the way between two of its rows. */
    public void show(int slot, int[] earlier, int from, int[] later, int to, double t) {
        Sprite sprite = bySlot[slot];
        if (sprite == null || sprite.id != later[to + RowShape.ID]) {
            sprite = new Sprite(layout.shapeOf(slot), later[to + RowShape.ID], party, this);
            bySlot[slot] = sprite;
            if (sprite.shape.isPrefab()) {
                arrivals.add(sprite);
            }
        }
        sprite.frame = frame;
        sprite.tick = tick;
        sprite.band = 0;
        sprite.show(earlier, from, later, to, t, errorKept);
        shown.add(sprite);
        if (sprite.shape.isPrefab()) {
            byShape.get(sprite.shape.index).add(sprite);
        } else if (sprite.shape == layout.player && sprite.present()) {
            players.add(sprite);
            if (sprite.mine()) {
                locals.add(sprite);
            }
        }
    }

    /** Says that the slot just shown is at a moment of its own, and in a band of detail, counted from 1. */
    public void behind(double ownTick, int band) {
        shown.get(shown.size() - 1).tick = ownTick;
        shown.get(shown.size() - 1).band = band;
    }

    /** Eases over news that changes what a slot should have shown last time: between these rows, at {@code t}. */
    public void rebase(int slot, int[] earlier, int[] later, double t) {
        Sprite sprite = bySlot[slot];
        if (sprite != null && sprite.id == later[RowShape.ID]) {
            sprite.rebase(earlier, later, t);
        }
    }

    /** Removes what this frame did not show, and tells the listener. */
    public void end() {
        for (int i = 0; i < shownBefore.size(); i++) {
            Sprite sprite = shownBefore.get(i);
            if (sprite.frame != frame && sprite.shape.isPrefab()) {
                if (bySlot[Layout.slot(sprite.id)] == sprite) {
                    bySlot[Layout.slot(sprite.id)] = null;
                }
                listener.removed(sprite);
            }
        }
        for (int i = 0; i < arrivals.size(); i++) {
            listener.added(arrivals.get(i));
        }
        arrivals.clear();
    }

    /** Call it before a correction, and {@link #afterCorrection} once the store is back at the same tick. */
    public void beforeCorrection(Store store) {
        for (int i = 0; i < shown.size(); i++) {
            shown.get(i).note(store.cells, layout.row(Layout.slot(shown.get(i).id)));
        }
    }

    public void afterCorrection(Store store) {
        for (int i = 0; i < shown.size(); i++) {
            Sprite sprite = shown.get(i);
            if (sprite.band == 0 && store.exists(sprite.id)) {
                int row = layout.row(Layout.slot(sprite.id));
                corrected = corrected.length < sprite.shape.width ? new double[sprite.shape.width] : corrected;
                sprite.shape.scale(store.cells, row, corrected);
                sprite.absorb(corrected);
            }
        }
    }

    /** Returns x, y and band of each entity shown that has a position and is in a band of detail. */
    public List<double[]> bands(FieldInfo position) {
        List<double[]> marks = new ArrayList<>();
        for (Sprite sprite : shown) {
            if (sprite.band > 0 && position.isIn(sprite.shape)) {
                int at = position.offsetIn(sprite.shape);
                marks.add(new double[] {sprite.values[at] / Fix.ONE, sprite.values[at + 1] / Fix.ONE, sprite.band});
            }
        }
        return marks;
    }

    /** Returns where this player's own entity was last shown. */
    public double @Nullable [] ownPosition() {
        return party.size() == 0 ? null : positionOf(party.first());
    }

    /** Returns the x and y at which a seat's entity was last shown: its first player prefab with a vector. */
    public double @Nullable [] positionOf(int owner) {
        for (Sprite sprite : shown) {
            for (FieldInfo field : sprite.shape.fields) {
                if (sprite.shape.role == RowShape.Role.PLAYER_PREFAB
                        && sprite.ownerSeat() == owner
                        && field.isVector()) {
                    int at = field.offsetIn(sprite.shape);
                    return new double[] {sprite.values[at] / Fix.ONE, sprite.values[at + 1] / Fix.ONE};
                }
            }
        }
        return null;
    }

    @Override
    public boolean takesInput() {
        return !replaying && me() != null;
    }

    @Override
    public double tick() {
        return tick;
    }

    @Override
    public double confirmedTick() {
        return confirmedTick;
    }

    @Override
    public Values globals() {
        return globals;
    }

    @Override
    public List<PlayerView> players() {
        return players;
    }

    @Override
    public @Nullable PlayerView player(int index) {
        Sprite sprite = index >= 0 && index < layout.seats ? bySlot[Layout.slot(Layout.playerId(index))] : null;
        return sprite != null && sprite.present() ? sprite : null;
    }

    @Override
    public @Nullable PlayerView me() {
        return player(party.first());
    }

    @Override
    public List<PlayerView> locals() {
        return locals;
    }

    @Override
    public List<EntityView> entities(Prefab prefab) {
        return entities(WorldAccess.shape(prefab));
    }

    public List<EntityView> entities(RowShape prefab) {
        return byShape.get(prefab.index);
    }

    @Override
    public @Nullable EntityView entity(int id) {
        Sprite sprite = Layout.slot(id) < bySlot.length ? bySlot[Layout.slot(id)] : null;
        return sprite != null && sprite.id == id && sprite.shape.isPrefab() ? sprite : null;
    }

    @Override
    public @Nullable EntityView mine(Prefab prefab) {
        for (EntityView entity : entities(prefab)) {
            if (entity.mine() && entity.ownerSeat() == party.first()) {
                return entity;
            }
        }
        return null;
    }
}
