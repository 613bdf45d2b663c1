package dev.isotick.internal.build;

import dev.isotick.internal.determinism.Classes;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Where a project's programs start. They are found in its classes, so that a pom need not name them.
 *
 * @param pages for each game that is drawn in Java, the class whose {@code main} runs it in a tab
 * @param server the class whose {@code main} serves them
 */
public record Entrances(List<String> games, Map<String, String> pages, String server) {
    private static final String SERVER = "dev/isotick/server/Server";

    public static Entrances find(Classes classes) throws BuildFailure {
        List<ClassNode> games = classes.games();
        if (games.isEmpty()) {
            throw new BuildFailure("There is no game here: no class extends dev.isotick.game.Game.");
        }
        List<ClassNode> mains =
                classes.own().stream().filter(Entrances::hasMain).toList();
        List<ClassNode> pages = mains.stream()
                .filter(main -> calls(main, owner -> owner.startsWith("dev/isotick/page/")))
                .toList();
        Map<String, String> found = new TreeMap<>();
        for (ClassNode game : games) {
            List<ClassNode> own = pages.stream()
                    .filter(page -> games.size() == 1 || calls(page, game.name::equals))
                    .toList();
            if (own.size() > 1) {
                throw new BuildFailure("A game has one page, and " + dotted(game.name) + " has " + names(own) + ".");
            }
            own.forEach(page -> found.put(dotted(game.name), dotted(page.name)));
        }
        for (ClassNode page : pages) {
            if (!found.containsValue(dotted(page.name))) {
                throw new BuildFailure(dotted(page.name) + " must make its own game, to tell which it is the page of.");
            }
        }
        List<ClassNode> servers =
                mains.stream().filter(main -> calls(main, SERVER::equals)).toList();
        if (servers.size() > 1) {
            throw new BuildFailure("A jar has one main method, and " + names(servers) + " each run a Server.");
        }
        return new Entrances(
                games.stream().map(game -> dotted(game.name)).toList(),
                found,
                dotted(servers.isEmpty() ? SERVER : servers.get(0).name));
    }

    private static boolean hasMain(ClassNode type) {
        return type.methods.stream()
                .anyMatch(method -> method.name.equals("main")
                        && method.desc.equals("([Ljava/lang/String;)V")
                        && (method.access & Opcodes.ACC_STATIC) != 0);
    }

    private static boolean calls(ClassNode type, Predicate<String> owner) {
        return type.methods.stream()
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .anyMatch(instruction -> instruction instanceof MethodInsnNode call && owner.test(call.owner));
    }

    private static String names(List<ClassNode> types) {
        return types.stream().map(type -> dotted(type.name)).collect(Collectors.joining(" and "));
    }

    private static String dotted(String name) {
        return name.replace('/', '.');
    }
}
