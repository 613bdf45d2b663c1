package dev.isotick.internal.upgrade;

import dev.isotick.internal.store.RowShape;
import dev.isotick.world.Upgrade;
import dev.isotick.world.WorldRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a game's {@code onUpgrade} steps have said about one saved world. */
final class UpgradePlan implements Upgrade {
    record Converter(String field, Conversion conversion) {}

    private record Rename(String from, String to) {}

    private record Named(String within, String name) {}

    final List<Converter> converters = new ArrayList<>();
    final List<WorldRule> lastRules = new ArrayList<>();

    private final SavedWorld saved;
    private final List<Rename> renames = new ArrayList<>();
    private final Set<String> dropped = new HashSet<>();

    UpgradePlan(SavedWorld saved) {
        this.saved = saved;
    }

    @Override
    public int version() {
        return saved.version();
    }

    @Override
    public boolean had(String name) {
        return everything().anyMatch(each -> namesOf(each.within, each.name).contains(name));
    }

    @Override
    public Upgrade rename(String from, String to) {
        String part = to.substring(to.indexOf('.') + 1);
        String whole = from.substring(0, from.indexOf('.') + 1) + part;
        // A match that has the new name is past this step. If it has the old one too, that is something else by now.
        if (everything()
                .noneMatch(each ->
                        forms(each.within, newName(each.within, each.name)).contains(whole))) {
            renames.add(new Rename(from, part));
        }
        return this;
    }

    @Override
    public Upgrade drop(String name) {
        dropped.add(name);
        return this;
    }

    @Override
    public Upgrade convert(String field, Conversion conversion) {
        converters.add(new Converter(field, conversion));
        return this;
    }

    @Override
    public Upgrade then(WorldRule rule) {
        lastRules.add(rule);
        return this;
    }

    /** Returns what something is called now. It may be within a prefab or a field, by that one's old name; or nothing. */
    String newName(String within, String name) {
        String now = name;
        for (Rename rename : renames) {
            now = forms(within, now).contains(rename.from) ? rename.to : now;
        }
        return now;
    }

    boolean drops(String within, String name) {
        return !Collections.disjoint(dropped, namesOf(within, name));
    }

    /** Returns every way in which a step may name something: a room can sleep through several renames of it. */
    Set<String> namesOf(String within, String name) {
        Set<String> names = new HashSet<>(forms(within, name));
        for (Rename rename : renames) {
            if (names.contains(rename.from)) {
                names.addAll(forms(within, rename.to));
            }
        }
        return names;
    }

    private List<String> forms(String within, String name) {
        List<String> forms = new ArrayList<>(List.of(name));
        if (!within.isEmpty()) {
            namesOf("", within).forEach(outer -> forms.add(outer + "." + name));
        }
        return forms;
    }

    private Stream<Named> everything() {
        List<Named> all = new ArrayList<>();
        for (RowShape shape : saved.layout().shapes) {
            if (shape.role != RowShape.Role.PAYLOAD) {
                all.add(new Named("", shape.name));
                Stream.of(shape.fields).forEach(field -> all.add(new Named(shape.name, field.name)));
            }
        }
        saved.choices()
                .forEach((field, names) ->
                        names.forEach(name -> all.add(new Named(field.startsWith("$") ? "" : field, name))));
        return all.stream();
    }
}
