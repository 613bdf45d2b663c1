package dev.isotick.internal.determinism;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** One method, and where each of its instructions' operands can come from. */
final class Code {
    final ClassNode owner;
    final MethodNode method;

    private List<Frame<SourceValue>> frames = List.of();

    Code(ClassNode owner, MethodNode method) {
        this.owner = owner;
        this.method = method;
    }

    boolean is(int modifier) {
        return (method.access & modifier) != 0;
    }

    /** Returns its source's path under the root. */
    String file() {
        return owner.sourceFile == null
                ? owner.name + ".class"
                : owner.name.substring(0, owner.name.lastIndexOf('/') + 1) + owner.sourceFile;
    }

    /** Returns an instruction's line, or 0 if the class was compiled without them. */
    int line(AbstractInsnNode instruction) {
        for (AbstractInsnNode each = instruction; each != null; each = each.getPrevious()) {
            if (each instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    /**
     * Returns the instructions that may have made an operand, looking through locals. A parameter is given as a {@link
     * VarInsnNode}, and a caught exception as its handler's label.
     *
     * @param depth 0 for the top of the stack
     */
    Set<AbstractInsnNode> origins(AbstractInsnNode instruction, int depth) {
        Frame<SourceValue> frame = frames().get(method.instructions.indexOf(instruction));
        return frame == null ? Set.of() : frame.getStack(frame.getStackSize() - 1 - depth).insns;
    }

    /** Code that cannot be reached has no frame. */
    private List<Frame<SourceValue>> frames() {
        if (frames.isEmpty()) {
            try {
                frames = Arrays.asList(new Analyzer<>(new ThroughLocals()).analyze(owner.name, method));
            } catch (AnalyzerException e) {
                throw new IllegalArgumentException("the bytecode of " + owner.name + "." + method.name + " is bad", e);
            }
        }
        return frames;
    }

    private static final class ThroughLocals extends SourceInterpreter {
        ThroughLocals() {
            super(Opcodes.ASM9);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
        }

        @Override
        public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
            return new SourceValue(type.getSize(), new VarInsnNode(Opcodes.ALOAD, local));
        }

        @Override
        public SourceValue newExceptionValue(TryCatchBlockNode block, Frame<SourceValue> frame, Type type) {
            return new SourceValue(1, block.handler);
        }
    }
}
