package dev.isotick.internal.build;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.codegen.NamingStrategy;
import org.teavm.backend.javascript.rendering.RenderingManager;
import org.teavm.model.AnnotationReader;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.spi.RendererListener;

/** Finds the methods that are marked as the way into a part of a page, and the names that they have in its script. */
final class PartRoots implements ClassHolderTransformer, RendererListener {
    private final Map<MethodReference, String> parts = new LinkedHashMap<>();
    private @Nullable NamingStrategy naming;

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            AnnotationReader part = method.getAnnotations().get("dev.isotick.internal.Part");
            if (part != null) {
                parts.put(method.getReference(), part.getValue("value").getString());
            }
        }
    }

    @Override
    public void begin(RenderingManager renderer, BuildTarget target) {
        naming = FieldNames.naming(renderer);
    }

    @Override
    public void complete() {}

    boolean contains(MethodReference method) {
        return parts.containsKey(method);
    }

    /** Returns each one's part, by its name. Call it once the script is written. */
    Map<String, String> byName() {
        Map<String, String> named = new TreeMap<>();
        parts.forEach((method, part) -> named.put(Objects.requireNonNull(naming).methodName(method).name, part));
        return named;
    }

    /** Returns the name in the script of a function of TeaVM's runtime. */
    String ofRuntime(String function) {
        return Objects.requireNonNull(naming).functionName(function).name;
    }
}
