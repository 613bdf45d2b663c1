package dev.isotick.internal.upgrade;

import dev.isotick.internal.recording.BuildInfo;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Moves a saved world to other rules. It finds all that stands in the way before it refuses. */
public final class WorldMove {
    private static final int MAX_PROBLEMS = 20;

    private final SavedWorld saved;
    private final Rulebook rules;
    private final Layout before;
    private final Layout after;
    private final UpgradePlan plan;
    private final EntityPlaces places;
    private final Simulation simulation;
    private final int[] cells;
    private final Map<String, List<String>> choices;

    /** By their subject, so that a thousand entities with one fault make one line. */
    private final Map<String, String> problems = new LinkedHashMap<>();

    private final List<Runnable> conversions = new ArrayList<>();

    private WorldMove(SavedWorld saved, Rulebook rules) {
        this.saved = saved;
        this.rules = rules;
        before = saved.layout();
        after = rules.layout;
        choices = BuildInfo.of(rules, "").choices();
        plan = new UpgradePlan(saved);
        asAuthor(() -> rules.upgrades.forEach(step -> step.accept(plan)));
        places = new EntityPlaces(saved, after, plan, problem -> problems.put(problem, problem));
        simulation = new Simulation(rules, 0);
        cells = simulation.store.cells.clone();
    }

    /**
     * Works the move out, or throws {@link CannotUpgrade}.
     *
     * @param dropsFreely whether what has no place is let go unasked, as it is while a game is written
     */
    public static WorldMove of(SavedWorld saved, Rulebook rules, boolean dropsFreely) {
        WorldMove move = new WorldMove(saved, rules);
        for (int slot = 0; slot < move.before.slots; slot++) {
            move.moveRow(slot);
        }
        if (!move.problems.isEmpty() && !dropsFreely) {
            throw new CannotUpgrade(
                    move.problems.values().stream().limit(MAX_PROBLEMS).collect(Collectors.joining("; ")));
        }
        move.finish();
        return move;
    }

    /** Returns the new world. */
    public int[] cells() {
        return simulation.store.cells;
    }

    /** Returns what an option is called now. */
    public String newName(String option) {
        return plan.newName(before.world.name, option);
    }

    /** Returns what a constant of an option is called now. */
    public String newName(String option, String constant) {
        return plan.newName(option, constant);
    }

    static String renameOrDrop(String name) {
        return "in onUpgrade, add rename(\"" + name + "\", …) or drop(\"" + name + "\")";
    }

    private void moveRow(int slot) {
        RowShape old = before.shapeOf(slot);
        int id = places.idOf(slot);
        FieldInfo present = SavedWorld.fieldOf(old, after.present.name);
        boolean vacant = present != null && value(slot, present).cell(0) == 0;
        if (id == 0 && present != null && !vacant) {
            problems.put(
                    "$seats",
                    "seat " + (slot - 1) + " is taken, and there are only " + after.seats + ": raise setSeats");
        }
        if (id == 0 || EntityPlaces.isScenery(old)) {
            return;
        }
        RowShape shape = after.shapeOf(Layout.slot(id));
        int row = after.row(Layout.slot(id));
        System.arraycopy(shape.blank, 0, cells, row, shape.width);
        System.arraycopy(saved.cells(), before.row(slot), cells, row, RowShape.HEADER);
        cells[row + RowShape.ID] = id;
        cells[row + RowShape.OWNER] = cells[row + RowShape.OWNER] > after.seats ? 0 : cells[row + RowShape.OWNER];
        for (FieldInfo field : old.fields) {
            if (field.name.startsWith("$")) {
                moveEnginesField(value(slot, field), shape, row);
            } else if (!vacant) {
                moveField(value(slot, field), id, shape, row);
            }
        }
    }

    private void moveField(SavedValue value, int holder, RowShape shape, int row) {
        String within = value.shape().name;
        String name = value.field().name;
        Set<String> names = plan.namesOf(within, name);
        boolean converted = false;
        for (UpgradePlan.Converter converter : plan.converters) {
            if (names.contains(converter.field())) {
                conversions.add(() -> converter.conversion().run(simulation.world, holder, value));
                converted = true;
            }
        }
        FieldInfo field = SavedWorld.fieldOf(shape, plan.newName(within, name));
        if (converted
                || (field != null && copy(value, field, row + field.offsetIn(shape)))
                || plan.drops(within, name)) {
            return;
        }
        if (field == null) {
            boolean elsewhere = after.fields.stream().anyMatch(each -> each.name.equals(plan.newName(within, name)));
            String gone = elsewhere ? within + "." + name : name;
            problems.put(gone, "the field '" + gone + "' is gone: " + renameOrDrop(gone));
        } else {
            problems.putIfAbsent(
                    name,
                    "the field '" + field.name + "' can no longer hold " + value.text()
                            + ": in onUpgrade, add convert(\"" + name + "\", …) or drop(\"" + name + "\")");
        }
    }

    /** What the engine derives, such as remembered poses and sleep, starts afresh; and so does an input that has changed. */
    private void moveEnginesField(SavedValue value, RowShape shape, int row) {
        String name = value.field().name;
        for (RowShape old : before.shapes) {
            if (old.isPrefab() && name.equals("$" + old.name + "-spawns")) {
                places.heirOf(old).ifPresent(heir -> moveCounter(value.cell(0), old, heir, shape, row));
                return;
            }
        }
        FieldInfo field = SavedWorld.fieldOf(shape, name);
        if (field != null && !name.startsWith("$poses-") && !name.equals("$asleep") && !name.equals("$rest-ticks")) {
            copy(value, field, row + field.offsetIn(shape));
        }
    }

    /** A pool of another size goes on with its next generation, so that no id is given twice. */
    private void moveCounter(int count, RowShape old, RowShape heir, RowShape holder, int row) {
        FieldInfo counter = SavedWorld.fieldOf(holder, "$" + heir.name + "-spawns");
        if (counter != null) {
            cells[row + counter.offsetIn(holder)] =
                    old.limit == heir.limit ? count : (count / old.limit + 1) % Layout.GENERATIONS * heir.limit;
        }
    }

    /** Returns false, and leaves the field as it starts, if it cannot hold the value. */
    private boolean copy(SavedValue value, FieldInfo field, int at) {
        FieldInfo old = value.field();
        boolean fits = old.isSequence() ? value.size() < field.lanes : old.lanes == field.lanes;
        boolean scales = (old.isContinuous() || old.kind == FieldInfo.Kind.INT)
                && field.isContinuous()
                && old.isAngle() == field.isAngle();
        if (!fits || (old.kind != field.kind && !scales)) {
            return false;
        }
        int[] moved = new int[field.lanes];
        int first = old.isSequence() ? 1 : 0;
        moved[0] = value.size();
        for (int lane = first; lane < first + value.size(); lane++) {
            int cell = value.cell(lane);
            if (old.kind != field.kind) {
                double scaled = value.number(lane) * field.scale();
                moved[lane] = field.nearestCell(scaled);
                fits &= Math.abs(field.difference(scaled, field.scaled(moved[lane]))) <= 1 + Math.abs(scaled) * 0x1p-23;
            } else if (saved.choice(old, cell) != null) {
                moved[lane] = choose(value, field);
            } else {
                // A list that has no range may be of entities, and nothing else in it would be just a live one's id.
                boolean isId = field.kind == FieldInfo.Kind.ENTITY
                        || (field.kind == FieldInfo.Kind.LIST && old.max == Integer.MAX_VALUE && places.isLive(cell));
                moved[lane] = isId ? places.newId(cell) : cell;
                fits &= field.clamp(moved[lane]) == moved[lane];
            }
        }
        if (fits) {
            System.arraycopy(moved, 0, cells, at, moved.length);
        }
        return fits;
    }

    /** Returns the new number of a constant or a scene. */
    private int choose(SavedValue value, FieldInfo field) {
        boolean scene = field == rules.scenes.current;
        String within = scene ? "" : value.field().name;
        int index = choices.getOrDefault(field.name, List.of()).indexOf(plan.newName(within, value.text()));
        if (index < 0 && !plan.drops(within, value.text())) {
            String gone = scene ? value.text() : within + "." + value.text();
            problems.put(gone, (scene ? "the scene '" : "the constant '") + gone + "' is gone: " + renameOrDrop(gone));
        }
        return index < 0 ? field.initial[0] : index;
    }

    /** Scenery is the new rules' to build, from what may be a new map. */
    private void finish() {
        Store store = simulation.store;
        store.load(cells);
        asAuthor(() -> {
            store.open = true;
            store.runs++;
            rules.scenes.discardScenery(store);
            simulation.followScene();
            store.open = true;
            store.runs++;
            conversions.forEach(Runnable::run);
            plan.lastRules.forEach(rule -> rule.run(simulation.world));
            simulation.followScene();
        });
    }

    private SavedValue value(int slot, FieldInfo field) {
        return new SavedValue(saved, plan, places::newId, slot, field);
    }

    private static void asAuthor(Runnable code) {
        try {
            code.run();
        } catch (RuntimeException e) {
            throw new CannotUpgrade(e);
        }
    }
}
