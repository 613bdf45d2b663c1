package dev.isotick.internal.build;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.teavm.common.CachedFunction;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.DependencyAnalyzer;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Has TeaVM write classes in the order of their names, so that two builds give the same script. Its own order is that in
 * which it came upon them, which depends on identity hashes.
 */
public final class StableOrder implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add(new AbstractDependencyListener() {
            private @Nullable DependencyAgent agent;

            @Override
            public void started(DependencyAgent started) {
                agent = started;
            }

            @Override
            public void complete() {
                sort(Objects.requireNonNull(agent));
            }
        });
    }

    private static void sort(DependencyAgent agent) {
        Object analyzer = TeaVMFields.get(DependencyAgent.class, agent, "analyzer");
        Object classes = TeaVMFields.get(DependencyAnalyzer.class, analyzer, "classCache");
        Map<?, ?> byName = (Map<?, ?>) TeaVMFields.get(CachedFunction.class, classes, "cache");
        TeaVMFields.set(CachedFunction.class, classes, "cache", new LinkedHashMap<>(new TreeMap<>(byName)));
    }
}
