package dev.isotick.internal.determinism;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Judges all that one game's rules can do. */
final class Inspection implements Flow.Observer {
    private record Line(String file, int number) {}

    private static final int MAX_CALLERS = 6;

    private static final Pattern VALUE_TYPE =
            Pattern.compile("java/lang/(String|Integer|Long|Short|Byte|Character|Boolean|Float|Double)");
    private static final Pattern THROWN_UNLIKE = Pattern.compile("java/lang/(StackOverflowError|OutOfMemoryError)");

    private static final Pattern GIVES_FIXED =
            Pattern.compile("dev/isotick/(game/(Stick|Pointer)\\.|world/(Fix|Angle|Vec2|Vec3)Field\\."
                    + "|math/(Fix\\.(of|ratio|mul|div|sqrt)$|Angle\\.|(Vec2|Vec3|Quat)\\.|Dice\\.(fraction|angle))"
                    + "|space/RayHit\\.distance|level/(MapObject\\.(left|top|width|height)|MapProperties\\.fix))");

    /** What may be done with a set or a map without its order showing. */
    private static final Pattern QUESTION =
            Pattern.compile("contains\\w*|get|getOrDefault|size|isEmpty|equals|getClass");

    private static final Pattern TAKES_AS_A_SET =
            Pattern.compile(".*\\.((contains|remove|retain)All|disjoint)|java/util/(Set|Map)\\.copyOf");

    private static final Pattern DRAWS_SECRET = Pattern.compile("dev/isotick/world/World\\.secret");
    private static final Pattern CHOOSES_MODE =
            Pattern.compile("dev/isotick/game/(Game\\.setModes|Settings\\$Builder\\.sync)");

    private final Flow flow;
    private final Classes classes;
    private final Set<String> writtenOutside;
    private final Map<Line, Map<Hazard, Finding>> found = new LinkedHashMap<>();
    private final List<Place> secretDraws = new ArrayList<>();
    private boolean choosesMode;

    private Inspection(Flow flow, Set<String> writtenOutside) {
        this.flow = flow;
        this.writtenOutside = writtenOutside;
        classes = flow.classes;
    }

    /** Judges each game of a project. */
    static List<Finding> of(Classes classes) {
        List<Flow> flows =
                classes.games().stream().map(game -> new Flow(classes, game)).toList();
        Set<Code> reached = flows.stream().flatMap(Flow::reached).collect(Collectors.toSet());
        Set<String> writtenOutside = classes.own().stream()
                .flatMap(type -> classes.methods(type.name).stream())
                .filter(code -> !reached.contains(code) && !code.method.name.equals("<init>"))
                .flatMap(code -> Stream.of(code.method.instructions.toArray()))
                .filter(instruction -> instruction.getOpcode() == Opcodes.PUTFIELD)
                .map(instruction -> nameOf(classes, (FieldInsnNode) instruction))
                .collect(Collectors.toSet());
        return flows.stream()
                .flatMap(flow -> new Inspection(flow, writtenOutside).run().stream())
                .toList();
    }

    private List<Finding> run() {
        flow.replay(this);
        if (!choosesMode) {
            secretDraws.forEach(place -> report(place, Hazard.REVEALED, "world.secret()"));
        }
        return found.values().stream().flatMap(line -> line.values().stream()).toList();
    }

    @Override
    public void instruction(Place place) {
        int opcode = place.instruction().getOpcode();
        if (opcode == Opcodes.I2F || opcode == Opcodes.I2D) {
            checkWidened(place);
        } else if (opcode == Opcodes.MONITORENTER) {
            report(place, Hazard.THREAD, "synchronized");
        } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            checkChange(place, flow.operand(place, 2), "An array");
        } else if (place.instruction() instanceof FieldInsnNode field) {
            checkField(place, field);
        }
        for (TryCatchBlockNode block : place.code().method.tryCatchBlocks) {
            if (place.instruction().equals(block.handler)
                    && block.type != null
                    && THROWN_UNLIKE.matcher(block.type).matches()) {
                report(place.at(block.handler.getNext()), Hazard.CATCH, simple(block.type));
            }
        }
    }

    @Override
    public void call(Call call) {
        Code code =
                classes.resolve(call.owner(), call.name(), call.descriptor()).orElse(null);
        if (code != null && !classes.isOpaque(code.owner.name)) {
            if (code.is(Opcodes.ACC_NATIVE)) {
                report(call.place(), Hazard.UNKNOWN, "The native method " + nameOf(call));
            } else if (code.is(Opcodes.ACC_SYNCHRONIZED)) {
                report(call.place(), Hazard.THREAD, "The synchronized method " + nameOf(call));
            }
        }
        if (call.name().equals("hashCode")
                && call.arguments().isEmpty()
                && !VALUE_TYPE.matcher(call.owner()).matches()) {
            boolean inherited = !call.isVirtual() && classes.isOpaque(call.owner());
            if (inherited
                    || call.receivers().isEmpty()
                    || !call.receivers().stream().allMatch(this::hashesAlike)) {
                report(call.place(), Hazard.IDENTITY, "The hashCode of an enum, a record or a plain object");
            }
        }
        if (call.name().equals("toString") && call.arguments().isEmpty()) {
            checkPrinted(call, call.receivers());
        }
    }

    @Override
    public void opaqueCall(Call call) {
        choosesMode |= call.is(CHOOSES_MODE);
        if (call.is(DRAWS_SECRET)) {
            secretDraws.add(call.place());
        }
        Hazard hazard = Bans.on(call.owner(), call.name(), call.descriptor());
        if (hazard != null) {
            boolean joinsText = call.place().instruction() instanceof InvokeDynamicInsnNode
                    && call.name().equals("concat");
            report(call.place(), hazard, joinsText ? "Writing a float or double as text" : nameOf(call));
            return;
        }
        checkChange(call.place(), Opaque.changedBy(call), "What " + nameOf(call) + " changes");
        if (!QUESTION.matcher(call.name()).matches()) {
            checkWalked(call, call.receivers());
        }
        for (int i = 0; i < call.arguments().size(); i++) {
            Set<Thing> argument = call.arguments().get(i);
            String type = call.parameter(i).getInternalName();
            if (call.is(Opaque.PRINTING) && !type.equals("[C")) {
                checkPrinted(call, argument);
                checkWalked(call, argument);
            } else if (!type.equals(Classes.OBJECT) && !call.is(TAKES_AS_A_SET)) {
                checkWalked(call, argument);
            }
            Set<Thing> hashed = type.startsWith("[") ? flow.heap.getOfEach(argument, Heap.CONTENTS) : argument;
            if (call.is(Opaque.HASHING) && !hashed.stream().allMatch(this::hashesAlike)) {
                report(call.place(), Hazard.IDENTITY, "The hashCode of an enum, a record or a plain object");
            }
        }
    }

    private void checkField(Place place, FieldInsnNode field) {
        String owner = classes.declaring(field.owner, field.name);
        String what = "The field " + simple(owner) + "." + field.name;
        if (classes.isOpaque(owner)) {
            Hazard hazard = Bans.on(owner, field.name, field.desc);
            if (hazard != null) {
                report(place, hazard, simple(owner) + "." + field.name);
            }
        } else if (field.getOpcode() == Opcodes.PUTFIELD) {
            if (place.phase() == Phase.RULE && flow.operand(place, 1).stream().anyMatch(Thing::isShared)) {
                report(place, Hazard.STATE, what);
            }
        } else if (field.getOpcode() == Opcodes.GETFIELD) {
            if (place.phase() == Phase.RULE
                    && writtenOutside.contains(nameOf(classes, field))
                    && flow.operand(place, 0).stream().anyMatch(Thing::isShared)) {
                report(place, Hazard.STATE, what + ", which a view, a brain or other code sets,");
            }
        } else {
            boolean constant = classes.field(owner, field.name)
                    .filter(declared -> (declared.access & Opcodes.ACC_FINAL) != 0)
                    .isPresent();
            boolean starting = place.code().method.name.equals("<clinit>")
                    && place.code().owner.name.equals(owner);
            if (!constant && !starting) {
                report(place, Hazard.STATIC, "The static field " + simple(owner) + "." + field.name);
            }
        }
    }

    private void checkChange(Place place, Set<Thing> changed, String what) {
        if (place.phase() == Phase.RULE) {
            changed.stream()
                    .filter(Thing::isShared)
                    .findFirst()
                    .ifPresent(thing -> report(place, Hazard.STATE, what + ", made at " + brief(thing.origin()) + ","));
        }
    }

    private void checkWalked(Call call, Set<Thing> things) {
        if (things.stream().anyMatch(thing -> thing.kind() == Thing.Kind.UNORDERED)) {
            report(call.place(), Hazard.HASH_ORDER, "Walking a Set.of or a Map.of");
        }
    }

    private void checkPrinted(Call call, Set<Thing> things) {
        for (Thing thing : things) {
            boolean plain = !thing.isOpaque()
                    && classes.resolve(thing.type(), "toString", "()Ljava/lang/String;")
                            .filter(code -> code.owner.name.equals(Classes.OBJECT))
                            .isPresent();
            if (plain || thing.type().startsWith("[")) {
                report(call.place(), Hazard.IDENTITY, "The text of an object with no toString");
            } else if (printsFloats(thing.type())) {
                report(call.place(), Hazard.FLOAT_TEXT, "Writing a float or double as text");
            }
        }
    }

    private boolean hashesAlike(Thing thing) {
        return VALUE_TYPE.matcher(thing.type()).matches()
                || classes.resolve(thing.type(), "hashCode", "()I")
                        .filter(code -> !classes.isOpaque(code.owner.name) && !isARecordsOwn(code))
                        .isPresent();
    }

    private static boolean isARecordsOwn(Code code) {
        for (AbstractInsnNode instruction : code.method.instructions) {
            if (instruction instanceof InvokeDynamicInsnNode site
                    && site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
                return true;
            }
        }
        return false;
    }

    private void checkWidened(Place place) {
        for (AbstractInsnNode origin : place.code().origins(place.instruction(), 0)) {
            if (origin instanceof MethodInsnNode call
                    && GIVES_FIXED.matcher(call.owner + "." + call.name).lookingAt()) {
                report(
                        place,
                        Hazard.MIXED,
                        "As a float, the fixed-point result of " + simple(call.owner) + "." + call.name);
            }
        }
    }

    private boolean printsFloats(String type) {
        return type.matches("java/lang/(Float|Double)")
                || classes.resolve(type, "toString", "()Ljava/lang/String;")
                        .filter(Inspection::isARecordsOwn)
                        .filter(code -> code.owner.fields.stream()
                                .anyMatch(field ->
                                        (field.access & Opcodes.ACC_STATIC) == 0 && Bans.hasFloats(field.desc)))
                        .isPresent();
    }

    private void report(Place place, Hazard hazard, String what) {
        Set<String> callers = new LinkedHashSet<>();
        Optional<Place> caller = flow.caller(place);
        for (int i = 0; i < MAX_CALLERS && caller.isPresent(); i++, caller = flow.caller(caller.get())) {
            callers.add(brief(caller.get()));
        }
        callers.remove(brief(place));
        String file = place.code().file();
        found.computeIfAbsent(new Line(file, place.line()), unused -> new EnumMap<>(Hazard.class))
                .putIfAbsent(hazard, new Finding(file, place.line(), hazard.advise(what), List.copyOf(callers)));
    }

    private static String nameOf(Classes classes, FieldInsnNode field) {
        return classes.declaring(field.owner, field.name) + "." + field.name;
    }

    private static String nameOf(Call call) {
        return simple(call.owner()) + (call.name().equals("<init>") ? "" : "." + call.name());
    }

    private static String brief(Place place) {
        String file = place.code().file();
        return file.substring(file.lastIndexOf('/') + 1) + ":" + place.line();
    }

    private static String simple(String type) {
        return type.substring(type.lastIndexOf('/') + 1).replace('$', '.');
    }
}
