package dev.isotick.internal.determinism;

import org.objectweb.asm.tree.AbstractInsnNode;

/** An instruction, as it runs in one phase. */
record Place(Code code, AbstractInsnNode instruction, Phase phase) {
    Place in(Phase other) {
        return new Place(code, instruction, other);
    }

    Place at(AbstractInsnNode other) {
        return new Place(code, other, phase);
    }

    int line() {
        return code.line(instruction);
    }
}
