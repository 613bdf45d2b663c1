package dev.isotick.internal.determinism;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * One line that must change.
 *
 * @param file the source's path under its root, such as {@code mygame/Squares.java}
 * @param advice what is wrong, and what to write instead
 * @param callers the lines that lead to it, nearest first
 */
public record Finding(String file, int line, String advice, List<String> callers) {
    /** Returns it as a compiler would print it, with the file's whole path if it is under one of these roots. */
    public String describe(List<Path> sourceRoots) {
        String path = sourceRoots.stream()
                .map(root -> root.resolve(file))
                .filter(Files::exists)
                .findFirst()
                .map(Path::toString)
                .orElse(file);
        return path + ":" + line + ": " + advice
                + (callers.isEmpty() ? "" : "\n    reached from " + String.join(", from ", callers));
    }
}
