package dev.isotick.internal.build;

import dev.isotick.internal.determinism.Classes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.cache.CacheStatus;
import org.teavm.cache.InMemoryMethodNodeCache;
import org.teavm.cache.InMemoryProgramCache;
import org.teavm.cache.InMemorySymbolTable;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodReference;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.vm.TeaVM;

/** What TeaVM has made of the libraries for one page, kept from one build to the next. */
final class CompilerCache {
    final ReferenceCache references = new ReferenceCache();

    private final Map<String, Optional<ClassReader>> parsed = new HashMap<>();
    private final Set<String> fresh = new HashSet<>();
    private final InMemoryProgramCache programs;
    private final InMemoryMethodNodeCache trees;
    private Set<String> own = Set.of();

    CompilerCache() {
        InMemorySymbolTable symbols = new InMemorySymbolTable();
        InMemorySymbolTable files = new InMemorySymbolTable();
        InMemorySymbolTable variables = new InMemorySymbolTable();
        programs = new InMemoryProgramCache(references, symbols, files, variables);
        trees = new InMemoryMethodNodeCache(references, symbols, files, variables);
    }

    /** Forgets the project's own classes, as they were and as they are, and what the hash of their code was put in. */
    CompilerCache withOwnClasses(Classes project) {
        parsed.keySet().removeAll(own);
        own = project.own().stream().map(type -> type.name.replace('/', '.')).collect(Collectors.toSet());
        parsed.keySet().removeAll(own);
        parsed.remove(ConstantCodeHash.CLASS);
        programs.discard();
        trees.discard();
        return this;
    }

    ClassReaderSource over(ClassHolderSource originals) {
        return name -> parsed.computeIfAbsent(name, unused -> {
                    fresh.add(name);
                    return Optional.ofNullable(PreOptimizingClassHolderSource.optimize(originals, name));
                })
                .orElse(null);
    }

    void lendTo(TeaVM vm, JavaScriptTarget target) {
        vm.setCacheStatus(new CacheStatus() {
            @Override
            public boolean isStaleClass(String name) {
                return fresh.contains(name) || !parsed.containsKey(name);
            }

            @Override
            public boolean isStaleMethod(MethodReference method) {
                return isStaleClass(method.getClassName());
            }
        });
        vm.setProgramCache(programs);
        target.setAstCache(trees);
    }

    /** Keeps what a build that succeeded has added. */
    void commit() {
        programs.commit();
        trees.commit();
        fresh.clear();
    }
}
