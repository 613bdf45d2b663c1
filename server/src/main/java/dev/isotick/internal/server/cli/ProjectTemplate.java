package dev.isotick.internal.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** A project that an author can start from. The files are in the kit that {@code src/assembly/kit.xml} puts in the jar. */
enum ProjectTemplate {
    PLAIN("squares", "Squares.java", "java/mygame/SquaresPage.java"),
    PHYSICS("cars", "Cars.java", "java/mygame/CarsPage.java"),
    JAVASCRIPT("squares", "Squares.java", "resources/isotick/games/squares/view.js");

    private static final String KIT = "/isotick/kit.zip";
    private static final String COMMON = "common/";

    private final String game;
    private final String rules;
    private final String view;

    ProjectTemplate(String game, String rules, String view) {
        this.game = game;
        this.rules = "src/main/java/mygame/" + rules;
        this.view = "src/main/" + view;
    }

    /** Only Isotick's own jar has them. */
    static boolean areInThisJar() {
        return ProjectTemplate.class.getResource(KIT) != null;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns a project's files, by their paths in it. Its name is also its game's id. */
    Map<String, byte[]> files(String projectName) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipInputStream kit =
                new ZipInputStream(Objects.requireNonNull(ProjectTemplate.class.getResourceAsStream(KIT)))) {
            for (ZipEntry entry = kit.getNextEntry(); entry != null; entry = kit.getNextEntry()) {
                String path = entry.getName();
                byte[] content = kit.readAllBytes();
                if (entry.isDirectory()) {
                    continue;
                }
                if (path.startsWith("lib/")) {
                    files.put(path, content);
                    files.put(path + ".sha1", sha1(content));
                } else if (path.startsWith(COMMON)) {
                    files.put(path.substring(COMMON.length()), filledIn(content, projectName));
                } else if (path.startsWith(id() + "/")) {
                    files.put(renamed(path.substring(id().length() + 1), projectName), filledIn(content, projectName));
                }
            }
        }
        return files;
    }

    private byte[] filledIn(byte[] text, String projectName) {
        return new String(text, UTF_8)
                .replace("@version@", Commands.version())
                .replace("@name@", projectName)
                .replace("super(\"" + game + "\")", "super(\"" + projectName + "\")")
                .replace("@rules@", rules)
                .replace("@view@", renamed(view, projectName))
                .getBytes(UTF_8);
    }

    private String renamed(String path, String projectName) {
        return path.replace("/games/" + game + "/", "/games/" + projectName + "/");
    }

    /** Maven warns of a file that has none. */
    private static byte[] sha1(byte[] content) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-1").digest(content))
                    .getBytes(UTF_8);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-1", e);
        }
    }
}
