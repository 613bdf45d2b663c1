package dev.isotick.internal.determinism;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.tree.ClassNode;

/** Checks every game of a project. */
public final class DeterminismCheck {
    private DeterminismCheck() {}

    /** Returns what must change, by file and line. */
    public static List<Finding> run(Classes classes, List<Path> sourceRoots) throws IOException {
        // Two games that share a helper reach the same line by different ways.
        Set<Finding> findings = new TreeSet<>(Comparator.comparing(Finding::file)
                .thenComparingInt(Finding::line)
                .thenComparing(Finding::advice));
        findings.addAll(Inspection.of(classes));
        // These mistakes are as wrong in a view or a brain as in a rule.
        Sources sources = new Sources(sourceRoots);
        findings.addAll(sources.divisionsToZero());
        BareLiterals literals = new BareLiterals(classes, sources);
        for (ClassNode type : classes.own()) {
            classes.methods(type.name).forEach(code -> findings.addAll(literals.in(code)));
        }
        return List.copyOf(findings);
    }
}
