package dev.isotick.internal.build;

import java.util.ArrayList;
import java.util.List;
import org.teavm.backend.javascript.codegen.AliasProvider;
import org.teavm.backend.javascript.codegen.MinifyingAliasProvider;
import org.teavm.backend.javascript.codegen.NamingStrategy;
import org.teavm.backend.javascript.rendering.RenderingContext;
import org.teavm.backend.javascript.rendering.RenderingManager;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.spi.RendererListener;

/**
 * Names each field by its place in its object, so that all classes share a few names. TeaVM gives every field of the program a
 * name of its own, and thousands of names that differ do not compress.
 */
final class FieldNames implements RendererListener {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** TeaVM has no setting for its names, and chooses none until all the code has been rendered. */
    @Override
    public void begin(RenderingManager renderer, BuildTarget target) {
        ClassReaderSource classes = renderer.getClassSource();
        AliasProvider names = new MinifyingAliasProvider(Integer.MAX_VALUE) {
            @Override
            public String getFieldAlias(FieldReference field) {
                int place = placeOf(field, classes);
                return place < 0 || place >= LETTERS.length()
                        ? super.getFieldAlias(field)
                        : "$" + LETTERS.charAt(place);
            }
        };
        Object naming = naming(renderer);
        TeaVMFields.set(naming.getClass(), naming, "aliasProvider", names);
    }

    @Override
    public void complete() {}

    static NamingStrategy naming(RenderingManager renderer) {
        return ((RenderingContext) TeaVMFields.get(renderer.getClass(), renderer, "context")).getNaming();
    }

    /** Counts from the first field of the topmost class, or gives -1 for a field that the program does not keep. */
    private static int placeOf(FieldReference wanted, ClassReaderSource classes) {
        List<FieldReference> fields = new ArrayList<>();
        classes.getAncestorClasses(wanted.getClassName())
                .forEach((ClassReader type) -> fields.addAll(
                        0,
                        type.getFields().stream()
                                .filter(field -> !field.hasModifier(ElementModifier.STATIC))
                                .map(FieldReader::getReference)
                                .toList()));
        return fields.indexOf(wanted);
    }
}
