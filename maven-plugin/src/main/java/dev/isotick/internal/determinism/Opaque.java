package dev.isotick.internal.determinism;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * What a call into the JDK or the engine is taken to do, without reading it. Whatever it is given, or its receiver
 * holds, goes into one pool. It may pass any of that to the callbacks among its arguments, keep it, or return it.
 */
final class Opaque {
    /** Changing one of these changes its receiver, so the receiver stands for it. */
    private static final Pattern VIEW = Pattern.compile("java/util/[\\w$]+\\.((list|descending)?[iI]terator"
            + "|\\w*([kK]ey|[eE]ntry)Set|values|reversed|(sub|head|tail|descending)(List|Set|Map))");

    private static final Pattern WRAPPER = Pattern.compile(
            "java/util/(Arrays\\.asList|Collections\\.(unmodifiable|synchronized)\\w+)|java/nio/\\w+\\.wrap");

    private static final Pattern CHANGE = Pattern.compile("java/util/(?!Optional|Collections|Arrays)[\\w$]+\\."
            + "((add|put|remove|set|poll|offer|compute|replace|retain)\\w*|clear|sort|push|pop|merge|flip|and|andNot|or|xor)"
            + "|java/lang/\\w*String(Builder|Buffer)\\.(append\\w*|insert|delete\\w*|replace|reverse|set\\w+)"
            + "|java/nio/\\w+\\.(put\\w*|flip|rewind|clear|compact|mark|reset)"
            + "|java/io/\\w+\\.(read|write|skip|reset)\\w*"
            + "|dev/isotick/(math/Dice\\.\\w+|world/Data\\.(set|add))");

    /** Without an index, these move the buffer on. */
    private static final Pattern RELATIVE_READ = Pattern.compile("java/nio/\\w+\\.get\\w*");

    private static final Pattern CHANGES_FIRST_ARGUMENT = Pattern.compile(
            "java/util/(Arrays\\.(fill|sort|setAll)|Collections\\.(sort|reverse|swap|fill|rotate|addAll|copy|replaceAll))");

    private static final Pattern ARRAY_COPY = Pattern.compile("java/lang/System\\.arraycopy");
    private static final Pattern UNORDERED = Pattern.compile("java/util/(Set|Map)\\.(of|ofEntries|copyOf)");

    /** These give only what their callback gave. */
    private static final Pattern MAPPING = Pattern.compile(".*\\.(map|mapToObj|derive)");

    /** A brain is outside the simulation, as a person is; so is the test for idling. A blend belongs to the view, and an upgrade to the host. */
    private static final Pattern NOT_A_RULE =
            Pattern.compile("dev/isotick/(game/Game\\.(computer|setExpectedToPlay|onUpgrade)|world/\\w+\\.blend)");

    static final Pattern HASHING = Pattern.compile("java/util/(Objects|Arrays)\\.(hash|hashCode|deepHashCode)");
    static final Pattern PRINTING =
            Pattern.compile("java/lang/String(Builder|Buffer)?\\.(concat|valueOf|append)|java/util/Objects\\.toString");

    private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString", "<init>");

    private final Flow flow;

    Opaque(Flow flow) {
        this.flow = flow;
    }

    /** Returns the objects that a call changes. */
    static Set<Thing> changedBy(Call call) {
        if (call.is(ARRAY_COPY)) {
            return call.arguments().get(2);
        } else if (call.is(CHANGES_FIRST_ARGUMENT)) {
            return call.arguments().get(0);
        }
        boolean changes =
                call.is(CHANGE) || (call.is(RELATIVE_READ) && call.arguments().isEmpty());
        return changes && call.isVirtual() ? call.receivers() : Set.of();
    }

    /** Returns what a call may give. */
    Set<Thing> call(Call call) {
        if (call.is(NOT_A_RULE)) {
            return Set.of(new Thing(call.place(), call.owner(), Thing.Kind.OPAQUE));
        } else if (call.is(WRAPPER)) {
            return call.arguments().get(0);
        } else if (call.is(VIEW) && call.isVirtual() && !call.owner().equals("java/util/Comparator")) {
            if (call.name().endsWith("ntrySet")) {
                call.receivers().forEach(map -> flow.heap.add(map, Heap.CONTENTS, Set.of(map)));
            }
            return call.receivers();
        }
        Set<Thing> pool = flow.heap.getOfEach(call.receivers(), Heap.CONTENTS);
        for (int i = 0; i < call.arguments().size(); i++) {
            Set<Thing> argument = call.arguments().get(i);
            boolean element = call.parameter(i).getInternalName().equals(Classes.OBJECT) && !call.is(ARRAY_COPY);
            pool.addAll(element ? argument : flow.heap.getOfEach(argument, Heap.CONTENTS));
        }
        Set<Thing> given = callBack(call, pool);
        if (call.is(MAPPING)) {
            pool.clear();
        }
        pool.addAll(given);
        Set<Thing> changed = call.name().equals("<init>") ? call.receivers() : changedBy(call);
        flow.heap.addToEach(changed, Heap.CONTENTS, pool);

        Type returned = Type.getReturnType(call.descriptor());
        if (!Heap.isReference(returned)) {
            return Set.of();
        }
        String type =
                call.owner().startsWith("[") && call.name().equals("clone") ? call.owner() : returned.getInternalName();
        if (type.equals(call.owner()) && !changed.isEmpty()) {
            return changed;
        }
        // Only a type variable's value can be something that was put in. A list or an array that is returned is new.
        boolean generic = type.equals(Classes.OBJECT) || type.equals("java/lang/Enum");
        Set<Thing> results = generic ? new LinkedHashSet<>(pool) : new LinkedHashSet<>();
        Thing made = new Thing(call.place(), type, call.is(UNORDERED) ? Thing.Kind.UNORDERED : Thing.Kind.OPAQUE);
        flow.heap.add(made, Heap.CONTENTS, pool);
        results.add(made);
        return results;
    }

    /** Runs the author's code that a call may run, and returns what that gives. */
    private Set<Thing> callBack(Call call, Set<Thing> pool) {
        Set<Thing> given = new LinkedHashSet<>();
        for (Thing receiver : call.receivers()) {
            given.addAll(runOverrides(call, receiver, call.owner(), pool));
        }
        for (int i = 0; i < call.arguments().size(); i++) {
            String type = call.parameter(i).getInternalName();
            for (Thing argument : call.arguments().get(i)) {
                if (argument.kind() == Thing.Kind.LAMBDA && !type.equals(Classes.OBJECT)) {
                    InvokeDynamicInsnNode site =
                            (InvokeDynamicInsnNode) argument.origin().instruction();
                    String descriptor = ((Type) site.bsmArgs[2]).getDescriptor();
                    given.addAll(flow.apply(argument, callback(call, argument, site.name, descriptor, pool)));
                } else {
                    given.addAll(runOverrides(call, argument, type, pool));
                }
                if (call.is(PRINTING)) {
                    runIfAuthored(call, argument, "toString", "()Ljava/lang/String;", pool);
                }
            }
        }
        if (call.owner().startsWith("java/util/")) {
            for (Thing element : pool) {
                runIfAuthored(call, element, "equals", "(Ljava/lang/Object;)Z", pool);
                runIfAuthored(call, element, "compareTo", "(Ljava/lang/Object;)I", pool);
                if (call.is(HASHING)) {
                    runIfAuthored(call, element, "hashCode", "()I", pool);
                }
            }
        }
        return given;
    }

    /** Runs each method that an object has in place of one of an opaque type. */
    private Set<Thing> runOverrides(Call call, Thing thing, String type, Set<Thing> pool) {
        Set<Thing> given = new LinkedHashSet<>();
        if (thing.kind() == Thing.Kind.AUTHORED) {
            for (String ancestor : flow.classes.ancestry(type)) {
                for (Code code : flow.classes.methods(ancestor)) {
                    if (!code.is(Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)
                            && !OF_EVERY_OBJECT.contains(code.method.name)) {
                        given.addAll(runIfAuthored(call, thing, code.method.name, code.method.desc, pool));
                    }
                }
            }
        }
        return given;
    }

    private Set<Thing> runIfAuthored(Call call, Thing thing, String name, String descriptor, Set<Thing> pool) {
        return flow.classes
                .resolve(thing.type(), name, descriptor)
                .filter(code -> thing.kind() == Thing.Kind.AUTHORED && !flow.classes.isOpaque(code.owner.name))
                .map(code -> flow.enter(code, callback(call, thing, name, descriptor, pool)))
                .orElse(Set.of());
    }

    /** Whatever the engine calls with a world is a rule, though it was handed over in a constructor. */
    private Call callback(Call outer, Thing receiver, String name, String descriptor, Set<Thing> pool) {
        boolean rule = outer.owner().startsWith("dev/isotick/") && takesWorld(outer, descriptor);
        Place place = rule ? outer.place().in(Phase.RULE) : outer.place();
        List<Set<Thing>> arguments = new ArrayList<>();
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            Set<Thing> argument = new LinkedHashSet<>();
            if (Heap.isReference(parameter)) {
                String type = parameter.getInternalName();
                argument.addAll(flow.cast(place, pool, type));
                if (flow.classes.isOpaque(type)) {
                    argument.add(new Thing(place, type, Thing.Kind.OPAQUE));
                }
            }
            arguments.add(argument);
        }
        return new Call(place, Opcodes.INVOKEVIRTUAL, receiver.type(), name, descriptor, Set.of(receiver), arguments);
    }

    /** The spectators' view is a plain function, so a class that implements it shows no world in its signature. */
    private static boolean takesWorld(Call outer, String descriptor) {
        return descriptor.contains("Ldev/isotick/world/World;") || outer.name().equals("setSpectatorView");
    }
}
