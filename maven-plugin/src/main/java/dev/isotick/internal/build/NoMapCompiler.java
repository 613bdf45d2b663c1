package dev.isotick.internal.build;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/** Keeps the reader of Tiled's formats out of every page. */
final class NoMapCompiler implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals("dev.isotick.internal.assets.MapCompiler")) {
            for (MethodHolder method : type.getMethods()) {
                if (method.getName().equals("find")) {
                    ProgramEmitter.create(method, context.getHierarchy())
                            .constantNull(method.getResultType())
                            .returnValue();
                }
            }
        }
    }
}
