package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every type that is promised says what it is. */
class JavadocTest {
    private static final Pattern PROMISED = Pattern.compile("dev\\.isotick\\.(?!internal\\b|games\\b).*");

    @Test
    void everyPublicTypeHasJavadoc() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (Path module : Checkout.modules()) {
            Path main = module.resolve("src/main/java");
            if (Files.isDirectory(main)
                    && !Files.readString(module.resolve("pom.xml")).contains("maven.install.skip")) {
                Checkout.files(module).stream()
                        .filter(file -> file.startsWith(main))
                        .forEach(sources::add);
            }
        }
        assertThat(sources).anyMatch(file -> file.endsWith("Game.java")).anyMatch(file -> file.endsWith("Page.java"));
        assertThat(undocumented(sources)).as("public types with no Javadoc").isEmpty();
    }

    @Test
    void aMissingOrEmptyCommentIsFound(@TempDir Path folder) throws IOException {
        Path open = Files.writeString(folder.resolve("Open.java"), """
                package dev.isotick.sample;
                // Not Javadoc.
                public class Open {
                    /** */
                    protected enum Blank {}
                    /** Says what it is. */
                    public interface Told {
                        record PublicWithoutSayingSo() {}
                    }
                    private static class Hidden {
                        public class OutOfReach {}
                    }
                }""");
        Path internal = Files.writeString(
                folder.resolve("Inner.java"), "package dev.isotick.internal.sample; public class Inner {}");

        assertThat(undocumented(List.of(open, internal)))
                .containsExactly(
                        "dev.isotick.sample.Open",
                        "dev.isotick.sample.Open.Blank",
                        "dev.isotick.sample.Open.Told.PublicWithoutSayingSo");
    }

    private static List<String> undocumented(List<Path> sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<String> found = new ArrayList<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            for (CompilationUnitTree unit : task.parse()) {
                String name = String.valueOf(unit.getPackageName());
                if (PROMISED.matcher(name).matches()) {
                    search(Trees.instance(task), new TreePath(unit), name, unit.getTypeDecls(), found);
                }
            }
        }
        return found;
    }

    private static void search(
            Trees trees, TreePath outer, String prefix, List<? extends Tree> members, List<String> found) {
        for (Tree member : members) {
            if (member instanceof ClassTree type && isVisible(type, outer.getLeaf())) {
                TreePath path = new TreePath(outer, type);
                String name = prefix + "." + type.getSimpleName();
                String comment = trees.getDocComment(path);
                if (comment == null || comment.isBlank()) {
                    found.add(name);
                }
                search(trees, path, name, type.getMembers(), found);
            }
        }
    }

    private static boolean isVisible(ClassTree type, Tree outer) {
        Set<Modifier> modifiers = type.getModifiers().getFlags();
        return modifiers.contains(Modifier.PUBLIC)
                || modifiers.contains(Modifier.PROTECTED)
                || outer.getKind() == Tree.Kind.INTERFACE
                || outer.getKind() == Tree.Kind.ANNOTATION_TYPE;
    }
}
