package dev.isotick.internal.build;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.instructions.MonitorEnterInstruction;
import org.teavm.model.instructions.MonitorExitInstruction;

/** Takes the engine's locks out of a page. They are for a server's threads, and would bring TeaVM's scheduler with them. */
final class NoLocks implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("dev.isotick.internal.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            method.getModifiers().remove(ElementModifier.SYNCHRONIZED);
            if (method.hasProgram()) {
                method.getProgram().getBasicBlocks().forEach(NoLocks::removeMonitors);
            }
        }
    }

    private static void removeMonitors(BasicBlock block) {
        for (Instruction instruction : block) {
            if (instruction instanceof MonitorEnterInstruction || instruction instanceof MonitorExitInstruction) {
                instruction.delete();
            }
        }
    }
}
