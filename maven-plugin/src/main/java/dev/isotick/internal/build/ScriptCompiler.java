package dev.isotick.internal.build;

import dev.isotick.internal.exact.ExactClasses;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.debugging.information.DebugInformationBuilder;
import org.teavm.debugging.information.SourceMapsWriter;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.tooling.EmptyTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Has TeaVM compile a class, and all that it reaches, to an ES module and its source map. */
public final class ScriptCompiler {
    private static final String SCRIPT = ScriptFiles.MAIN;

    private final List<Path> classPath;
    private final ClassLoader loader;
    private final boolean release;
    private final @Nullable CompilerCache cache;
    private boolean exact = true;

    /** The loader has the classes of the class path, and TeaVM's own. */
    public ScriptCompiler(List<Path> classPath, ClassLoader loader, Bundler.Purpose purpose) {
        this(classPath, loader, purpose, null);
    }

    ScriptCompiler(List<Path> classPath, ClassLoader loader, Bundler.Purpose purpose, @Nullable CompilerCache cache) {
        this.cache = cache;
        this.classPath = classPath;
        this.loader = loader;
        release = purpose == Bundler.Purpose.RELEASE;
    }

    /** Leaves floating-point operators and casts as TeaVM writes them, to show what that gets wrong. */
    public ScriptCompiler inexact() {
        exact = false;
        return this;
    }

    /** Writes {@code game.js} and {@code game.js.map} in a folder. */
    public void compile(String mainClass, Path folder) throws IOException, BuildFailure {
        ScriptFiles.write(folder, scripts(mainClass, 0, false), false);
    }

    /** Does the same for a game's page, given the hash of its rules' code. A release has Brotli too, and parts if it is split. */
    void compile(String mainClass, int codeHash, boolean split, Path folder) throws IOException, BuildFailure {
        ScriptFiles.write(folder, scripts(mainClass, codeHash, split), release);
    }

    private Map<String, Minifier.Script> scripts(String mainClass, int codeHash, boolean split)
            throws IOException, BuildFailure {
        ReferenceCache references = cache == null ? new ReferenceCache() : cache.references;
        DebugInformationBuilder lines = new DebugInformationBuilder(references);
        MemoryBuildTarget output = new MemoryBuildTarget();
        PartRoots roots = new PartRoots();
        try (ResourceProvider resources = ResourceProvider.ofClassPath(
                classPath.stream().map(Path::toFile).toList())) {
            ClassHolderSource classes =
                    new ExactClasses(new ClasspathClassHolderSource(resources, references, loader), references, exact);
            JavaScriptTarget target = target(lines, roots);
            TeaVM vm = new TeaVMBuilder(target)
                    .setReferenceCache(references)
                    .setClassLoader(loader)
                    .setClassSource(cache == null ? new PreOptimizingClassHolderSource(classes) : cache.over(classes))
                    .setResourceProvider(resources)
                    .setObfuscated(release)
                    .setStrict(true)
                    .build();
            vm.setOptimizationLevel(release ? TeaVMOptimizationLevel.ADVANCED : TeaVMOptimizationLevel.SIMPLE);
            vm.installPlugins();
            vm.add(new ConstantCodeHash(codeHash));
            vm.add(new NoMapCompiler());
            vm.add(new NoLocks());
            vm.add(roots);
            vm.setEntryPoint(mainClass);
            if (cache != null) {
                cache.lendTo(vm, target);
            }
            vm.build(output, SCRIPT);
            requireNoProblems(vm, mainClass);
            if (cache != null) {
                cache.commit();
            }
        }
        StringWriter map = new StringWriter();
        new SourceMapsWriter(map).write(SCRIPT, "src", lines.getDebugInformation());
        Minifier.Script script =
                new Minifier.Script(new String(output.getContent(SCRIPT), StandardCharsets.UTF_8), map.toString());
        return release ? Minifier.minify(script, split ? roots : null) : Map.of(SCRIPT, script);
    }

    private JavaScriptTarget target(DebugInformationBuilder lines, PartRoots roots) {
        JavaScriptTarget target = release ? new TrustingTarget(roots) : new JavaScriptTarget();
        // Without strict, JavaScript skips the bounds, null and cast checks that the JVM makes.
        target.setStrict(true);
        target.setObfuscated(release);
        target.setModuleType(JSModuleType.ES2015);
        target.setDebugEmitter(lines);
        ExactClasses.installIn(target);
        return target;
    }

    private static void requireNoProblems(TeaVM vm, String mainClass) throws BuildFailure {
        if (!vm.getProblemProvider().getSevereProblems().isEmpty()) {
            StringBuilder problems = new StringBuilder(mainClass + " uses what a browser does not have. TeaVM says:");
            TeaVMProblemRenderer.describeProblems(
                    vm.getDependencyInfo().getCallGraph(), vm.getProblemProvider(), new EmptyTeaVMToolLog() {
                        @Override
                        public void error(String text) {
                            problems.append('\n').append(text);
                        }
                    });
            throw new BuildFailure(problems.toString());
        }
    }
}
