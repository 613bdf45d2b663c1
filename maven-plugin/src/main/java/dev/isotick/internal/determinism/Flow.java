package dev.isotick.internal.determinism;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Follows objects from where they are made to where they are used, starting at a game's constructors: a points-to
 * analysis, blind to the order of statements, that takes each method once for each {@link Phase}. That tells which
 * implementations and lambdas the rules can reach, and whether an object that a rule changes is older than the tick.
 */
final class Flow {
    /** Hears what the rules can do, once the flow is known. */
    interface Observer {
        default void instruction(Place place) {}

        /** A call whose code is not read. Its owner is the opaque class that it comes to. */
        default void opaqueCall(Call call) {}

        /** Any call, as it is written. */
        default void call(Call call) {}
    }

    private record Visit(Code code, Phase phase) {}

    private static final String VALUE = "value";
    private static final String THROWN = "thrown";

    final Classes classes;
    final Heap heap;

    private final Opaque opaque;
    private final List<Visit> visits = new ArrayList<>();
    private final Map<Visit, Optional<Place>> callers = new HashMap<>();
    private final Set<Thing> conjured = new HashSet<>();
    private final Set<Thing> running = new HashSet<>();
    private Observer observer = new Observer() {};

    Flow(Classes classes, ClassNode game) {
        this.classes = classes;
        heap = new Heap(classes);
        opaque = new Opaque(this);
        conjure(game);
        int known;
        do {
            known = heap.size() + visits.size();
            walk();
        } while (known != heap.size() + visits.size());
    }

    void replay(Observer newObserver) {
        observer = newObserver;
        walk();
    }

    Stream<Code> reached() {
        return visits.stream().map(Visit::code);
    }

    /** Returns where the method of a place was first called. */
    Optional<Place> caller(Place place) {
        return callers.getOrDefault(new Visit(place.code(), place.phase()), Optional.empty());
    }

    /** Returns what an operand may be. The top of the stack is at depth 0. */
    Set<Thing> operand(Place place, int depth) {
        Set<Thing> things = new LinkedHashSet<>();
        for (AbstractInsnNode origin : place.code().origins(place.instruction(), depth)) {
            if (origin instanceof VarInsnNode parameter) {
                things.addAll(heap.get(new Visit(place.code(), place.phase()), parameter.var));
            } else {
                things.addAll(heap.get(origin instanceof LabelNode ? THROWN : place.at(origin), VALUE));
            }
        }
        return things;
    }

    /** Returns those that pass a cast. An enum's constants can come from anywhere, so a cast to one gives them all. */
    Set<Thing> cast(Place place, Set<Thing> things, String type) {
        Set<Thing> passed = heap.narrow(things, type);
        if (!classes.isOpaque(type) && classes.isA(type, "java/lang/Enum")) {
            initialise(place, type);
            passed.addAll(heap.getOfEach(heap.get(type, "$VALUES"), Heap.CONTENTS));
        }
        return passed;
    }

    /** Follows a call, and returns what it may give. */
    Set<Thing> call(Call call) {
        observer.call(call);
        Code declared =
                classes.resolve(call.owner(), call.name(), call.descriptor()).orElse(null);
        if (declared != null && (!call.isVirtual() || declared.is(Opcodes.ACC_PRIVATE))) {
            return run(declared, call);
        }
        Set<Thing> results = new LinkedHashSet<>();
        Set<Thing> unread = new LinkedHashSet<>();
        for (Thing receiver : call.receivers()) {
            Code code = classes.resolve(receiver.type(), call.name(), call.descriptor())
                    .orElse(null);
            if (receiver.isOpaque() || code == null) {
                unread.add(receiver);
            } else if (receiver.kind() == Thing.Kind.LAMBDA && code.is(Opcodes.ACC_ABSTRACT)) {
                results.addAll(apply(receiver, call));
            } else {
                results.addAll(run(code, call.on(call.owner(), Set.of(receiver))));
            }
        }
        // A receiver may be unknown, as an element of an array that the JDK filled is.
        if (declared == null || classes.isOpaque(declared.owner.name)) {
            Call rest = call.on(
                    classes.isOpaque(call.owner()) || declared == null ? call.owner() : declared.owner.name, unread);
            observer.opaqueCall(rest);
            if (!unread.isEmpty() || call.opcode() != Opcodes.INVOKEINTERFACE) {
                results.addAll(opaque.call(rest));
            }
        }
        return results;
    }

    /** Runs a lambda's body, or the method that it refers to. */
    Set<Thing> apply(Thing lambda, Call call) {
        // One that may have captured itself, such as f = f::apply, has nothing more to add.
        if (!running.add(lambda)) {
            return Set.of();
        }
        InvokeDynamicInsnNode site = (InvokeDynamicInsnNode) lambda.origin().instruction();
        Handle body = (Handle) site.bsmArgs[1];
        List<Set<Thing>> arguments = new ArrayList<>();
        for (int i = 0; i < Type.getArgumentCount(site.desc); i++) {
            arguments.add(heap.get(lambda, i));
        }
        Place place = lambda.origin().in(call.place().phase());
        Type[] types = ((Type) site.bsmArgs[2]).getArgumentTypes();
        for (int i = 0; i < types.length; i++) {
            arguments.add(cast(place, call.arguments().get(i), types[i].getInternalName()));
        }
        boolean constructs = body.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        Set<Thing> receivers = constructs
                ? make(place, body.getOwner())
                : body.getTag() == Opcodes.H_INVOKESTATIC ? Set.of() : arguments.remove(0);
        int opcode = switch (body.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
        Set<Thing> results =
                call(new Call(place, opcode, body.getOwner(), body.getName(), body.getDesc(), receivers, arguments));
        running.remove(lambda);
        return constructs ? receivers : results;
    }

    /** Has a method run, and returns what it is known to give so far. */
    Set<Thing> enter(Code code, Call call) {
        Visit visit = visit(code, call.place().phase(), call.place());
        int local = 0;
        if (code.is(Opcodes.ACC_STATIC)) {
            initialise(call.place(), code.owner.name);
        } else {
            heap.add(visit, local++, call.receivers());
        }
        for (int i = 0; i < call.arguments().size(); i++) {
            heap.add(visit, local, call.arguments().get(i));
            local += call.parameter(i).getSize();
        }
        return heap.get(visit, VALUE);
    }

    private Set<Thing> run(Code code, Call call) {
        if (!classes.isOpaque(code.owner.name)) {
            return enter(code, call);
        }
        Call unread = call.on(classes.isOpaque(call.owner()) ? call.owner() : code.owner.name, call.receivers());
        observer.opaqueCall(unread);
        return opaque.call(unread);
    }

    /** Makes an object by each of its constructors, with whatever the project has that fits their parameters. */
    private Set<Thing> conjure(ClassNode type) {
        Set<Thing> things = new LinkedHashSet<>();
        for (Code code : classes.methods(type.name)) {
            if (code.method.name.equals("<init>")) {
                Place place = new Place(code, code.method.instructions.getFirst(), Phase.SET_UP);
                Visit visit = visit(code, Phase.SET_UP, null);
                Set<Thing> made = make(place, type.name);
                things.addAll(made);
                if (conjured.addAll(made)) {
                    heap.add(visit, 0, made);
                    int local = 1;
                    for (Type parameter : Type.getArgumentTypes(code.method.desc)) {
                        heap.add(visit, local, conjure(place, parameter));
                        local += parameter.getSize();
                    }
                }
            }
        }
        return things;
    }

    private Set<Thing> conjure(Place place, Type type) {
        String name = type.getInternalName();
        if (!Heap.isReference(type) || classes.isOpaque(name)) {
            return Heap.isReference(type) ? make(place, name) : Set.of();
        }
        Set<Thing> things = new LinkedHashSet<>();
        classes.concrete(name).forEach(each -> things.addAll(conjure(each)));
        return things;
    }

    private Visit visit(Code code, Phase phase, @Nullable Place caller) {
        Visit visit = new Visit(code, phase);
        if (callers.putIfAbsent(visit, Optional.ofNullable(caller)) == null) {
            visits.add(visit);
        }
        return visit;
    }

    private void initialise(Place place, String type) {
        for (String ancestor : classes.ancestry(type)) {
            Code code = classes.isOpaque(ancestor) ? null : classes.declared(ancestor, "<clinit>", "()V");
            if (code != null) {
                visit(code, Phase.SET_UP, place);
            }
        }
    }

    private Set<Thing> make(Place place, String type) {
        initialise(place, type);
        return Set.of(new Thing(place, type, classes.isOpaque(type) ? Thing.Kind.OPAQUE : Thing.Kind.AUTHORED));
    }

    private void walk() {
        for (int i = 0; i < visits.size(); i++) {
            Visit visit = visits.get(i);
            for (AbstractInsnNode instruction : visit.code.method.instructions) {
                Place place = new Place(visit.code, instruction, visit.phase);
                observer.instruction(place);
                Set<Thing> value = evaluate(place);
                if (!value.isEmpty()) {
                    heap.add(place, VALUE, value);
                }
            }
        }
    }

    private Set<Thing> evaluate(Place place) {
        AbstractInsnNode instruction = place.instruction();
        if (instruction instanceof MethodInsnNode call) {
            List<Set<Thing>> arguments = arguments(place, call.desc);
            Set<Thing> receivers =
                    call.getOpcode() == Opcodes.INVOKESTATIC ? Set.of() : operand(place, arguments.size());
            return call(new Call(place, call.getOpcode(), call.owner, call.name, call.desc, receivers, arguments));
        } else if (instruction instanceof InvokeDynamicInsnNode site) {
            return link(place, site);
        } else if (instruction instanceof FieldInsnNode field) {
            return access(place, field);
        } else if (instruction instanceof MultiANewArrayInsnNode array) {
            for (int i = 1; i < array.dims; i++) {
                heap.addToEach(
                        make(place, array.desc.substring(i - 1)), Heap.CONTENTS, make(place, array.desc.substring(i)));
            }
            return make(place, array.desc);
        } else if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String) {
            return make(place, "java/lang/String");
        }
        String type = instruction instanceof TypeInsnNode typed ? typed.desc : "";
        return switch (instruction.getOpcode()) {
            case Opcodes.NEW -> make(place, type);
            case Opcodes.NEWARRAY ->
                make(place, "[" + "ZCFDBSIJ".charAt(((IntInsnNode) instruction).operand - Opcodes.T_BOOLEAN));
            case Opcodes.ANEWARRAY -> make(place, "[" + Type.getObjectType(type).getDescriptor());
            case Opcodes.CHECKCAST -> cast(place, operand(place, 0), type);
            case Opcodes.AALOAD -> heap.getOfEach(operand(place, 1), Heap.CONTENTS);
            case Opcodes.AASTORE -> store(operand(place, 2), Heap.CONTENTS, place);
            case Opcodes.ARETURN -> store(Set.of(new Visit(place.code(), place.phase())), VALUE, place);
            case Opcodes.ATHROW -> store(Set.of(THROWN), VALUE, place);
            default -> Set.of();
        };
    }

    private Set<Thing> access(Place place, FieldInsnNode field) {
        String owner = classes.declaring(field.owner, field.name);
        return switch (field.getOpcode()) {
            case Opcodes.GETFIELD -> heap.getOfEach(operand(place, 0), field.name);
            case Opcodes.PUTFIELD -> store(operand(place, 1), field.name, place);
            case Opcodes.PUTSTATIC -> store(Set.of(owner), field.name, place);
            default -> {
                initialise(place, owner);
                Type type = Type.getType(field.desc);
                yield classes.isOpaque(owner) && Heap.isReference(type)
                        ? make(place.in(Phase.SET_UP), type.getInternalName())
                        : heap.get(owner, field.name);
            }
        };
    }

    /** Makes a lambda, or joins text. A record's own methods are made here too, and hold nothing to follow. */
    private Set<Thing> link(Place place, InvokeDynamicInsnNode site) {
        List<Set<Thing>> arguments = arguments(place, site.desc);
        if (site.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")) {
            return call(new Call(
                    place, Opcodes.INVOKESTATIC, "java/lang/String", "concat", site.desc, Set.of(), arguments));
        }
        if (!site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
            return Set.of();
        }
        Thing lambda = new Thing(place, Type.getReturnType(site.desc).getInternalName(), Thing.Kind.LAMBDA);
        for (int i = 0; i < arguments.size(); i++) {
            heap.add(lambda, i, arguments.get(i));
        }
        return Set.of(lambda);
    }

    private Set<Thing> store(Set<?> holders, String member, Place place) {
        holders.forEach(holder -> heap.add(holder, member, operand(place, 0)));
        return Set.of();
    }

    private List<Set<Thing>> arguments(Place place, String descriptor) {
        int count = Type.getArgumentCount(descriptor);
        return IntStream.range(0, count)
                .mapToObj(i -> operand(place, count - 1 - i))
                .toList();
    }
}
