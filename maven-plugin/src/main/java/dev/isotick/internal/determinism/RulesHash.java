package dev.isotick.internal.determinism;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Hashes the code that a game's rules can reach. What is only layout or position is left out: lines, the names of locals,
 * the numbers that javac gives lambdas and anonymous classes, and the order of methods.
 */
public final class RulesHash {
    private static final Pattern NUMBERED = Pattern.compile("(lambda\\$\\w+\\$|\\$)\\d+");

    /** These are called in a game's constructor, and are no part of a match. */
    private static final Pattern NOT_RULES = Pattern.compile("describe|computer|onUpgrade|setExpectedToPlay|blend");

    private final Classes classes;
    private final Map<Code, Integer> numbers = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();

    private RulesHash(Classes classes) {
        this.classes = classes;
    }

    /** Takes a game's class by its name in Java. It never gives 0. */
    public static int of(Classes classes, String game) {
        RulesHash hash = new RulesHash(classes);
        // The order in which methods are first reached follows from the code, and not from where it is in a file.
        new Flow(classes, classes.find(game.replace('.', '/')).orElseThrow())
                .reached()
                .forEach(code -> hash.numbers.putIfAbsent(code, hash.numbers.size()));
        hash.numbers.keySet().forEach(hash::add);
        CRC32 crc = new CRC32();
        crc.update(hash.text.toString().getBytes(StandardCharsets.UTF_8));
        return crc.getValue() == 0 ? 1 : (int) crc.getValue();
    }

    private void add(Code code) {
        Set<AbstractInsnNode> leftOut = leftOut(code);
        Map<LabelNode, Integer> labels = new HashMap<>();
        List<AbstractInsnNode> kept = new ArrayList<>();
        for (AbstractInsnNode instruction : code.method.instructions) {
            if (instruction instanceof LabelNode label) {
                labels.put(label, kept.size());
            } else if (instruction.getOpcode() >= 0 && !leftOut.contains(instruction)) {
                kept.add(instruction);
            }
        }
        text.append("\nmethod ").append(code.method.access).append('\n');
        kept.forEach(instruction -> text.append(instruction.getOpcode())
                .append(operands(instruction, labels))
                .append('\n'));
        for (TryCatchBlockNode block : code.method.tryCatchBlocks) {
            text.append(Arrays.asList(
                    labels.get(block.start), labels.get(block.end), labels.get(block.handler), block.type));
        }
    }

    /** Returns each call that declares what is no rule, with its arguments, if those are just texts and lambdas. */
    private Set<AbstractInsnNode> leftOut(Code code) {
        List<AbstractInsnNode> all = Stream.of(code.method.instructions.toArray())
                .filter(each -> each.getOpcode() >= 0)
                .toList();
        Set<AbstractInsnNode> leftOut = new HashSet<>();
        for (int at = 0; at < all.size(); at++) {
            if (all.get(at) instanceof MethodInsnNode call && isNoRule(call)) {
                // One that gives its field back is followed by a cast. One that gives nothing has a receiver to go with
                // it.
                boolean chains = !call.desc.endsWith("V");
                int first = at;
                int owed = Type.getArgumentCount(call.desc) + (chains ? 0 : 1);
                for (; owed > 0 && isPlain(all.get(first - 1)); first--) {
                    owed += all.get(first - 1) instanceof InvokeDynamicInsnNode site
                            ? Type.getArgumentCount(site.desc) - 1
                            : -1;
                }
                boolean casts = chains && all.get(at + 1).getOpcode() == Opcodes.CHECKCAST;
                leftOut.addAll(owed == 0 ? all.subList(first, at + (casts ? 2 : 1)) : List.of());
            }
        }
        return leftOut;
    }

    private static boolean isPlain(AbstractInsnNode instruction) {
        return instruction instanceof LdcInsnNode
                || instruction instanceof InvokeDynamicInsnNode
                || (instruction instanceof VarInsnNode && instruction.getOpcode() <= Opcodes.ALOAD);
    }

    private boolean isNoRule(MethodInsnNode call) {
        return NOT_RULES.matcher(call.name).matches()
                && classes.resolve(call.owner, call.name, call.desc)
                        .filter(code -> classes.isOpaque(code.owner.name))
                        .isPresent();
    }

    private Object operands(AbstractInsnNode instruction, Map<LabelNode, Integer> labels) {
        if (instruction instanceof IntInsnNode number) {
            return List.of(number.operand);
        } else if (instruction instanceof VarInsnNode local) {
            return List.of(local.var);
        } else if (instruction instanceof IincInsnNode step) {
            return List.of(step.var, step.incr);
        } else if (instruction instanceof LdcInsnNode constant) {
            return constant(constant.cst);
        } else if (instruction instanceof TypeInsnNode type) {
            return unnumbered(type.desc);
        } else if (instruction instanceof MultiANewArrayInsnNode array) {
            return List.of(unnumbered(array.desc), array.dims);
        } else if (instruction instanceof FieldInsnNode field) {
            return unnumbered(field.owner + "." + field.name + field.desc);
        } else if (instruction instanceof MethodInsnNode call) {
            return method(call.owner, call.name, call.desc);
        } else if (instruction instanceof InvokeDynamicInsnNode site) {
            return unnumbered(site.name + site.desc)
                    + Stream.of(site.bsmArgs).map(this::constant).toList();
        } else if (instruction instanceof JumpInsnNode jump) {
            return List.of(labels.get(jump.label));
        } else if (instruction instanceof TableSwitchInsnNode table) {
            return List.of(
                    table.min,
                    labels.get(table.dflt),
                    table.labels.stream().map(labels::get).toList());
        } else if (instruction instanceof LookupSwitchInsnNode table) {
            return List.of(
                    table.keys,
                    labels.get(table.dflt),
                    table.labels.stream().map(labels::get).toList());
        }
        return "";
    }

    /** A float goes by its bits, since one JDK writes it with other digits than the next. */
    private String constant(Object value) {
        if (value instanceof Handle handle) {
            return method(handle.getOwner(), handle.getName(), handle.getDesc());
        }
        boolean floating = value instanceof Float || value instanceof Double;
        return " " + value.getClass().getSimpleName() + " "
                + (floating ? Double.doubleToLongBits(((Number) value).doubleValue()) : value);
    }

    private String method(String owner, String name, String descriptor) {
        return unnumbered(owner + "." + name + descriptor)
                + classes.resolve(owner, name, descriptor).map(numbers::get).orElse(-1);
    }

    private static String unnumbered(String name) {
        return " " + NUMBERED.matcher(name).replaceAll("");
    }
}
