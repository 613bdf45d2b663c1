package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pages under {@code docs}, whose code the tests run as it is written. */
final class Manual {
    static final Path FOLDER = Checkout.ROOT.resolve("docs");

    private Manual() {}

    /** Returns the first block of a page that is in some language. */
    static String block(String page, String language) throws IOException {
        return blocks(FOLDER.resolve(page), language).get(0);
    }

    static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** Fails if the manual no longer says what is to be swapped. */
    static String swap(String text, String documented, String local) {
        assertThat(text).contains(documented);
        return text.replace(documented, local);
    }

    /** Returns the manual's pages, and those at the top of the checkout and of its modules. */
    static List<Path> everyPage() throws IOException {
        try (Stream<Path> docs = Files.walk(FOLDER);
                Stream<Path> top = Files.walk(Checkout.ROOT, 2)) {
            return Stream.of(docs, top, Stream.of(Checkout.ROOT.resolve("benchmarks/peer/README.md")))
                    .flatMap(each -> each)
                    .filter(file -> file.toString().endsWith(".md"))
                    .distinct()
                    .sorted()
                    .toList();
        }
    }
}
