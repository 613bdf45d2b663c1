package dev.isotick.internal.build;

import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.optimization.InliningFilterFactory;

/**
 * Writes JavaScript that makes the JVM's null, bounds and cast checks in an author's code, and leaves them out of the
 * engine's. There they are a tenth of the download and much of a tick, and guard nothing: the engine checks what it
 * is given in its own words, and its tests and fuzzers run it on the JVM, where no check is left out.
 */
// TeaVM's plugins look for the interface on the target's own class.
final class TrustingTarget extends JavaScriptTarget implements TeaVMJavaScriptHost {
    private final PartRoots roots;

    TrustingTarget(PartRoots roots) {
        this.roots = roots;
        add(new FieldNames());
        add(roots);
    }

    /** The way into a part has to stay a function of its own. */
    @Override
    public InliningFilterFactory getInliningFilter() {
        return caller -> callee -> !roots.contains(callee);
    }
    /** Both kinds of check go in before inlining, while it is still plain whose code each instruction is. */
    @Override
    public void beforeInlining(Program program, MethodReader method) {
        String owner = method.getOwnerName();
        if (owner.startsWith("dev.isotick.") && !owner.startsWith("dev.isotick.games.")) {
            weakenCasts(program);

            return;
        }
        // The JDK's classes count on the bounds check. A null that gets into one still throws, as a TypeError.
        if (!owner.startsWith("java.") && !owner.startsWith("org.teavm.")) {
            super.beforeInlining(program, method);
        }
        super.beforeOptimizations(program, method);
    }

    @Override
    public void beforeOptimizations(Program program, MethodReader method) {}

    private static void weakenCasts(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof CastInstruction cast) {
                    cast.setWeak(true);
                }
            }
        }
    }
}
