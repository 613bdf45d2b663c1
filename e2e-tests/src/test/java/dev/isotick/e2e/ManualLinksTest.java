package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualLinksTest {
    private static final Pattern CODE = Pattern.compile("(?s)```.*?```");
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

    @Test
    void everyLinkLeadsToAFileAndAHeadingThatAreThere() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : Manual.everyPage()) {
            brokenLinks(page).forEach(link -> broken.add(Checkout.ROOT.relativize(page) + ": " + link));
        }

        assertThat(broken).isEmpty();
    }

    @Test
    void theContentsListEveryPage() throws IOException {
        String contents = Files.readString(Manual.FOLDER.resolve("README.md"));

        assertThat(Manual.everyPage())
                .filteredOn(page -> page.startsWith(Manual.FOLDER) && !page.endsWith("README.md"))
                .isNotEmpty()
                .allSatisfy(page -> assertThat(contents).contains("(" + Manual.FOLDER.relativize(page) + ")"));
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(
                folder.resolve("a.md"), "# The `one`, here\n[a](#the-one-here) [b](a.md#other) [c](b.md) [d](a.md)");

        assertThat(brokenLinks(page)).containsExactly("a.md#other", "b.md");
    }

    /** Links to other sites are not followed, so that the tests need no network. */
    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (MatchResult found : LINK.matcher(prose(page)).results().toList()) {
            String link = found.group(1);
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            if (!link.startsWith("https://")
                    && (!Files.exists(target)
                            || (parts.length == 2 && !anchors(target).contains(parts[1])))) {
                broken.add(link);
            }
        }
        return broken;
    }

    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String prose(Path page) throws IOException {
        return CODE.matcher(Files.readString(page)).replaceAll("");
    }
}
