package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A copy of the starter outside the checkout, with a Maven repository of its own. That has this build's artifacts as
 * {@code mvn install} lays them out, and links to the user's repository for all else, which so gets none of them.
 */
final class Starter {
    final Path project;

    private final Maven maven;

    Starter(Path folder) throws IOException {

        project = folder.resolve("my game");
        maven = Maven.withOthersLibraries(folder);
        Path original = Checkout.ROOT.resolve("starter");
        for (String file : List.of("pom.xml", ".mvn/jvm.config")) {
            copy(original.resolve(file), project.resolve(file));
        }
        for (Path file : Checkout.files(original)) {
            copy(file, project.resolve(original.relativize(file)));
        }

        install(Checkout.ROOT);
        for (Path module : Checkout.modules()) {
            install(module);
        }
    }

    /** Starts Maven in the project. */
    Program maven(String... arguments) throws IOException {
        return maven.start(project, arguments);
    }

    Path source(String name) {
        return project.resolve("src/main/java/mygame").resolve(name);
    }

    void edit(String name, String before, String after) throws IOException {
        String text = Files.readString(source(name));
        assertThat(text).containsOnlyOnce(before);
        Files.writeString(source(name), text.replace(before, after));
    }

    /** Returns the number of the first line that has some text. */
    int lineOf(String name, String text) throws IOException {
        return 1
                + (int) Files.readAllLines(source(name)).stream()
                        .takeWhile(line -> !line.contains(text))
                        .count();
    }

    private void install(Path module) throws IOException {
        String pom = Files.readString(module.resolve("pom.xml"));
        if (pom.contains("maven.install.skip")) {
            return;
        }
        String own = pom.replaceFirst("(?s)<parent>.*</parent>", "");
        String artifact = element(own, "artifactId");
        String version = element(pom, "version");
        Path into = maven.repository.resolve("dev/isotick").resolve(artifact).resolve(version);
        String name = artifact + "-" + version;
        copy(module.resolve("pom.xml"), into.resolve(name + ".pom"));
        for (String jar : List.of(name + ".jar", name + "-sources.jar", name + "-javadoc.jar")) {
            if (Files.exists(module.resolve("target").resolve(jar))) {
                copy(module.resolve("target").resolve(jar), into.resolve(jar));
            }
        }
    }

    private static String element(String xml, String name) {
        return Pattern.compile("<" + name + ">(.*?)<")
                .matcher(xml)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.copy(from, to);
    }
}
