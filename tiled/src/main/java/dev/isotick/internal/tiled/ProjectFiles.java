package dev.isotick.internal.tiled;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that a map may name, by their paths from the top of its project. */
interface ProjectFiles {
    /** Returns a file's bytes, or null if there is none. */
    byte @Nullable [] read(String path) throws IOException;

    /** Returns the Tiled projects in a folder, whose path is empty or ends in a slash. */
    default List<String> projectsIn(String folder) throws IOException {
        return List.of();
    }

    /** Returns where the page will find an image, or null if it is missing. */
    default @Nullable String placeOfImage(String path) throws IOException {
        return path;
    }

    /** Returns the path that one file means by a name in it, or null if that leaves the project. */
    static @Nullable String resolve(String from, String name) {
        String plain = name.replace('\\', '/');
        if (plain.startsWith("/") || plain.matches("(?s)[A-Za-z][A-Za-z0-9+.-]*:.*")) {
            return null;
        }
        Deque<String> steps = new ArrayDeque<>();
        for (String step : (folderOf(from) + plain).split("/", -1)) {
            if (step.equals("..") && steps.pollLast() == null) {
                return null;
            } else if (!step.isEmpty() && !step.equals(".") && !step.equals("..")) {
                steps.add(step);
            }
        }
        return String.join("/", steps);
    }

    /** Returns the name by which one file would mean another. */
    static String relative(String from, String path) {
        String folder = folderOf(from);
        StringBuilder up = new StringBuilder();
        while (!path.startsWith(folder)) {
            up.append("../");
            folder = folderOf(folder.substring(0, folder.length() - 1));
        }
        return up + path.substring(folder.length());
    }

    static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
