package dev.isotick.internal.determinism;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;

/** What each variable, field and container may hold. It only grows, so repeating a walk comes to an end. */
final class Heap {
    /** The one member of an array or an opaque object: its elements, keys and values alike. */
    static final String CONTENTS = "[]";

    private record Cell(Object holder, Object member) {}

    private final Classes classes;
    private final Map<Cell, Set<Thing>> cells = new HashMap<>();
    private int size;

    Heap(Classes classes) {
        this.classes = classes;
    }

    static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }

    int size() {
        return size;
    }

    /** Returns a copy, which the caller may add to. */
    Set<Thing> get(Object holder, Object member) {
        return new LinkedHashSet<>(cells.getOrDefault(new Cell(holder, member), Set.of()));
    }

    Set<Thing> getOfEach(Set<Thing> holders, Object member) {
        Set<Thing> all = new LinkedHashSet<>();
        holders.forEach(holder -> all.addAll(get(holder, member)));
        return all;
    }

    void add(Object holder, Object member, Set<Thing> things) {
        Set<Thing> cell = cells.computeIfAbsent(new Cell(holder, member), unused -> new LinkedHashSet<>());
        size -= cell.size();
        cell.addAll(things);
        size += cell.size();
    }

    void addToEach(Set<Thing> holders, Object member, Set<Thing> things) {
        holders.forEach(holder -> add(holder, member, things));
    }

    /** Returns those that would pass a cast. */
    Set<Thing> narrow(Set<Thing> things, String type) {
        Set<Thing> passed = new LinkedHashSet<>(things);
        passed.removeIf(thing -> !mayBe(thing, type));
        return passed;
    }

    private boolean mayBe(Thing thing, String type) {
        if (classes.isA(thing.type(), type)) {
            return true;
        }
        if (!thing.isOpaque() || !classes.isOpaque(type)) {
            return false;
        }
        // Its type is only what some method declared. And a container stands for its own views, such as iterators.
        return classes.isA(type, thing.type())
                || (isArrayOfReferences(thing.type()) && isArrayOfReferences(type))
                || (thing.type().startsWith("java/util/") && type.startsWith("java/util/"))
                || (isArrayOfReferences(thing.type()) && type.equals("java/util/List"));
    }

    private static boolean isArrayOfReferences(String type) {
        return type.startsWith("[L") || type.startsWith("[[");
    }
}
