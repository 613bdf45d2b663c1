package dev.isotick.internal.determinism;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A project's classes, and those that it can see. The JDK and the engine are <em>opaque</em>: they are known by their
 * signatures, and their code is never read.
 */
public final class Classes implements AutoCloseable {
    static final String OBJECT = "java/lang/Object";

    private static final Pattern ENGINE = Pattern.compile("dev/isotick/(?!games/)|org/(teavm|slf4j)/");

    private final Map<String, ClassNode> own = new TreeMap<>();
    private final Map<String, Optional<ClassNode>> others = new HashMap<>();
    private final Map<String, Boolean> opaque = new HashMap<>();
    private final Map<String, Set<String>> ancestries = new HashMap<>();
    private final Map<MethodNode, Code> codes = new HashMap<>();
    private final URLClassLoader libraries;

    /** Takes the folder that the project was compiled into, and the jars or folders that it depends on. */
    public Classes(Path folder, List<Path> dependencies) throws IOException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file :
                        files.filter(each -> each.toString().endsWith(".class")).toList()) {
                    ClassNode type = parse(Files.readAllBytes(file));
                    own.put(type.name, type);
                }
            }
        }
        libraries = loader(dependencies, ClassLoader.getPlatformClassLoader());
    }

    public static URLClassLoader loader(List<Path> classPath, ClassLoader parent) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : classPath) {
            urls.add(entry.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), parent);
    }

    /** Returns the project's own classes, by name. */
    public Collection<ClassNode> own() {
        return own.values();
    }

    /** Returns the project's games. */
    public List<ClassNode> games() {
        return concrete("dev/isotick/game/Game");
    }

    @Override
    public void close() throws IOException {
        libraries.close();
    }

    /** Returns the project's classes that are of a type, and can have instances. */
    List<ClassNode> concrete(String type) {
        return own().stream()
                .filter(each -> (each.access & Opcodes.ACC_ABSTRACT) == 0 && isA(each.name, type))
                .toList();
    }

    Optional<ClassNode> find(String name) {
        return own.containsKey(name) ? Optional.of(own.get(name)) : others.computeIfAbsent(name, this::read);
    }

    boolean isOpaque(String name) {
        return opaque.computeIfAbsent(
                name,
                unused -> !own.containsKey(name)
                        && (find(name).isEmpty()
                                || ENGINE.matcher(name).lookingAt()
                                || ClassLoader.getPlatformClassLoader().getResource(name + ".class") != null));
    }

    boolean isA(String name, String ancestor) {
        return ancestry(name).contains(ancestor);
    }

    /** Returns a class, then its superclasses, then the interfaces of them all: the order in which members resolve. */
    Set<String> ancestry(String name) {
        return ancestries.computeIfAbsent(name, unused -> {
            List<String> all = new ArrayList<>();
            for (String each = name;
                    each != null;
                    each = find(each).map(type -> type.superName).orElse(null)) {
                all.add(each);
            }
            all.add(OBJECT);
            for (int i = 0; i < all.size(); i++) {
                find(all.get(i)).ifPresent(type -> all.addAll(type.interfaces));
            }
            return new LinkedHashSet<>(all);
        });
    }

    /** Returns the method that a call on an instance of a class runs; or its declaration, if none has a body. */
    Optional<Code> resolve(String owner, String name, String descriptor) {
        Code best = null;
        for (String ancestor : ancestry(owner)) {
            Code code = declared(ancestor, name, descriptor);
            if (code != null && (best == null || overrides(code, best))) {
                best = code;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Returns the class that declares a field. */
    String declaring(String owner, String field) {
        return ancestry(owner).stream()
                .filter(ancestor -> field(ancestor, field).isPresent())
                .findFirst()
                .orElse(owner);
    }

    Optional<FieldNode> field(String owner, String name) {
        return find(owner).stream()
                .flatMap(type -> type.fields.stream())
                .filter(field -> field.name.equals(name))
                .findFirst();
    }

    List<Code> methods(String owner) {
        return find(owner).stream()
                .flatMap(type -> type.methods.stream().map(method -> code(type, method)))
                .toList();
    }

    @Nullable
    Code declared(String owner, String name, String descriptor) {
        ClassNode type = find(owner).orElse(null);
        if (type != null) {
            for (MethodNode method : type.methods) {
                if (method.name.equals(name) && method.desc.equals(descriptor)) {
                    return code(type, method);
                }
            }
        }
        return null;
    }

    /** Of two that are found in turn, the later wins only as an interface's default. */
    private boolean overrides(Code later, Code earlier) {
        return (later.owner.access & Opcodes.ACC_INTERFACE) != 0
                && !later.is(Opcodes.ACC_ABSTRACT)
                && (earlier.is(Opcodes.ACC_ABSTRACT)
                        || (isA(later.owner.name, earlier.owner.name) && !earlier.owner.name.equals(OBJECT)));
    }

    private Code code(ClassNode type, MethodNode method) {
        return codes.computeIfAbsent(method, unused -> new Code(type, method));
    }

    private Optional<ClassNode> read(String name) {
        try (InputStream in = libraries.getResourceAsStream(name + ".class")) {
            return in == null ? Optional.empty() : Optional.of(parse(in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the class " + name, e);
        }
    }

    private static ClassNode parse(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
        return type;
    }
}
