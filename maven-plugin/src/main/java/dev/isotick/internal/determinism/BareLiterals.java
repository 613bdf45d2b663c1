package dev.isotick.internal.determinism;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds whole numbers that are passed where fixed-point ones belong. The bytecode says which parameters those are. It
 * cannot tell {@code 64} from {@code Fix.ONE / 1024}, which the compiler folds, so the source has the last word.
 */
final class BareLiterals {
    private static final String FIXED = "Ldev/isotick/math/Fixed;";
    private static final Pattern FIXED_FIELD = Pattern.compile("dev/isotick/world/(Fix|Angle|Vec2|Vec3|Quat)Field");

    /** Fields of whole numbers have these too, so no annotation can say that their last parameter is fixed-point. */
    private static final Set<String> OF_ANY_FIELD = Set.of("set", "add", "initially", "precision", "tolerance");

    private final Classes classes;
    private final Sources sources;

    BareLiterals(Classes classes, Sources sources) {
        this.classes = classes;
        this.sources = sources;
    }

    List<Finding> in(Code code) {
        List<Finding> findings = new ArrayList<>();
        for (AbstractInsnNode instruction : code.method.instructions) {
            if (instruction instanceof MethodInsnNode call) {
                if (call.owner.equals("dev/isotick/math/Fix") && call.name.equals("of")) {
                    boolean zero =
                            code.origins(call, 0).stream().allMatch(origin -> origin.getOpcode() == Opcodes.ICONST_0);
                    sources.findLostFraction(code.file(), code.line(call), zero).ifPresent(findings::add);
                }
                for (int depth = 0; depth < Type.getArgumentCount(call.desc); depth++) {
                    if (isFixed(code, call, depth)) {
                        check(code, call, depth, findings);
                    }
                }
            }
        }
        return findings;
    }

    private void check(Code code, MethodInsnNode call, int depth, List<Finding> findings) {
        Set<AbstractInsnNode> origins = code.origins(call, depth);
        // Fix.mul(COUNT, fraction) is a fair way to a whole number, and a local may start as a placeholder.
        boolean followNames = origins.size() == 1 && !call.owner.equals("dev/isotick/math/Fix");
        for (AbstractInsnNode origin : origins) {
            int value = smallConstant(origin);
            if (value != 0) {
                sources.findLiteral(code.file(), code.line(call), call.name, depth, value, followNames)
                        .ifPresent(line -> findings.add(new Finding(code.file(), line, advise(value), List.of())));
            }
        }
    }

    private boolean isFixed(Code code, MethodInsnNode call, int depth) {
        Type[] parameters = Type.getArgumentTypes(call.desc);
        int index = parameters.length - 1 - depth;
        if (parameters[index].getSort() != Type.INT) {
            return false;
        }
        if (depth == 0 && OF_ANY_FIELD.contains(call.name)) {
            boolean ofData = call.owner.equals("dev/isotick/world/Data") && index == 1;
            if (FIXED_FIELD.matcher(call.owner).matches()
                    || (ofData && code.origins(call, 1).stream().anyMatch(BareLiterals::isFixedField))) {
                return true;
            }
        }
        Code callee = classes.resolve(call.owner, call.name, call.desc).orElse(null);
        if (callee == null || callee.method.invisibleParameterAnnotations == null) {
            return false;
        }
        // The parameters that the compiler adds in front, as to an enum's constructor, are not counted.
        int annotated = callee.method.invisibleAnnotableParameterCount - 1 - depth;
        List<AnnotationNode> annotations =
                annotated < 0 ? null : callee.method.invisibleParameterAnnotations[annotated];
        return annotations != null && annotations.stream().anyMatch(each -> each.desc.equals(FIXED));
    }

    private static boolean isFixedField(AbstractInsnNode origin) {
        return origin instanceof FieldInsnNode field
                && FIXED_FIELD
                        .matcher(Type.getType(field.desc).getInternalName())
                        .matches();
    }

    /** Returns 0 for all but a constant that {@code Fix.of} could take. A larger one can only be raw on purpose. */
    private static int smallConstant(AbstractInsnNode origin) {
        int opcode = origin.getOpcode();
        if (opcode == Opcodes.BIPUSH || opcode == Opcodes.SIPUSH) {
            return ((IntInsnNode) origin).operand;
        }
        return opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5 ? opcode - Opcodes.ICONST_0 : 0;
    }

    private static String advise(int value) {
        return "As a fixed-point number, " + value + " means " + value + "/65,536. Use Fix.of(" + value
                + "), or for an angle Angle.degrees(" + value
                + "). Where floats are meant, write " + value
                + "f. If the tiny number is meant, write it in hexadecimal.";
    }
}
