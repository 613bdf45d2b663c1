package dev.isotick.internal.build;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/** Puts the hash of a game's rules into its page, which has no resources to read it from. */
record ConstantCodeHash(int hash) implements ClassHolderTransformer {
    static final String CLASS = "dev.isotick.internal.rules.CodeHash";

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(CLASS)) {
            for (MethodHolder method : type.getMethods()) {
                if (method.getName().equals("of")) {
                    ProgramEmitter.create(method, context.getHierarchy())
                            .constant(hash)
                            .returnValue();
                }
            }
        }
    }
}
