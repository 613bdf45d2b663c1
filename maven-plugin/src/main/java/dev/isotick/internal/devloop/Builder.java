package dev.isotick.internal.devloop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.build.BuildFailure;
import dev.isotick.internal.build.Bundler;
import dev.isotick.internal.build.Entrances;
import dev.isotick.internal.build.Project;
import dev.isotick.internal.determinism.Classes;
import dev.isotick.internal.determinism.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Builds a whole project in this JVM, so that javac and TeaVM are warm from the second time on. */
final class Builder implements AutoCloseable {
    private static final String PAGES = "isotick/static/";

    private final Project project;
    private final Bundler bundler;
    private final StandardJavaFileManager files = Sources.compiler().getStandardFileManager(null, null, UTF_8);

    Builder(Project project) throws IOException {
        this.project = project;
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, project.libraries());
        bundler = new Bundler(project, Bundler.Purpose.DEVELOPMENT);
    }

    /** Returns the script that shows problems and reloads the page. */
    static byte[] script() throws IOException {
        try (InputStream in = Objects.requireNonNull(Builder.class.getResourceAsStream("dev.js"))) {
            return in.readAllBytes();
        }
    }

    /** Fills a new folder, and returns the class that serves it. */
    String build(Path folder, String buildId) throws IOException, BuildFailure {
        Files.createDirectories(folder);
        compile(folder);
        copyResources(folder);
        try (Classes classes = new Classes(folder, project.libraries())) {
            project.check(classes);
            project.readMaps(classes, folder, System.err::println);
            Entrances entrances = Entrances.find(classes);
            bundler.bundle(folder, entrances, classes);
            addScript(folder, buildId);
            return entrances.server();
        }
    }

    @Override
    public void close() throws IOException {
        files.close();
        bundler.close();
    }

    private void compile(Path folder) throws IOException, BuildFailure {
        List<Path> sources = Sources.javaFiles(project.sourceRoots());
        if (sources.isEmpty()) {
            throw new BuildFailure("There is no Java source under " + project.sourceRoots() + ".");
        }
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        List<String> options = List.of("-g", "--release", project.release());
        if (!Sources.compiler()
                .getTask(null, files, said, options, null, files.getJavaFileObjectsFromPaths(sources))
                .call()) {
            throw new BuildFailure(said.getDiagnostics().stream()
                    .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                    .map(Object::toString)
                    .collect(Collectors.joining("\n")));
        }
    }

    private void copyResources(Path folder) throws IOException {
        for (Path root :
                project.resourceRoots().stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> all = Files.walk(root)) {
                for (Path file : all.filter(each -> Files.isRegularFile(each) && !Watch.isLitter(each))
                        .toList()) {
                    write(folder.resolve(root.relativize(file)), Files.readAllBytes(file));
                }
            }
        }
    }

    /** Hides the server's pages behind copies that load the script. So neither it nor a bundle has any of this. */
    private void addScript(Path folder, String buildId) throws IOException {
        write(folder.resolve(PAGES + "dev.js"), script());
        String tag = "<script src=\"{{dev.js}}\" data-build=\"" + buildId + "\" defer></script>";
        List<Path> classPath =
                Stream.concat(Stream.of(folder), project.runtime().stream()).toList();
        try (URLClassLoader server = Classes.loader(classPath, ClassLoader.getPlatformClassLoader())) {
            for (String page : List.of(PAGES + "play.html", PAGES + "lobby.html")) {
                String html;
                try (InputStream in = server.getResourceAsStream(page)) {
                    if (in == null) {
                        throw new IOException("there is no server to run: depend on dev.isotick:isotick-server");
                    }
                    html = new String(in.readAllBytes(), UTF_8);
                }
                write(
                        folder.resolve(page),
                        html.replace("</head>", tag + "</head>").getBytes(UTF_8));
            }
        }
    }

    private static void write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, content);
    }
}
