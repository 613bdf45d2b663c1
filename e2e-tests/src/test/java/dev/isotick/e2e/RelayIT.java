package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RelayIT {
    @RegisterExtension
    final Site site = new Site();

    @Test
    void theDocumentedExampleLetsTwoBrowsersTalk() throws IOException {
        Matcher block = Pattern.compile("(?s)```js\\R(.*?)```")
                .matcher(Files.readString(Path.of("../docs/reference/relay.md")));
        assertThat(block.find()).isTrue();
        String example = block.group(1);
        assertThat(example.lines().count()).isLessThan(30);
        List<String> first = new ArrayList<>();
        List<String> second = new ArrayList<>();

        Tab host = run(example, first);
        awaitLines(host, first, 1);
        Tab guest = run(example, second);
        awaitLines(guest, second, 2);
        guest.page.close();
        awaitLines(host, first, 4);

        assertThat(first)
                .containsExactly(
                        "I have seat 0, of 1 here", "Ada took seat 1", "seat 1 says: hello, everyone", "seat 1 lost");
        assertThat(second).containsExactly("I have seat 1, of 2 here", "seat 0 says: welcome, Ada");
    }

    private Tab run(String example, List<String> lines) {
        Tab tab = site.tab().open("/");
        tab.page.onConsoleMessage(message -> {
            if (message.type().equals("log")) {
                lines.add(message.text());
            }
        });
        tab.page.evaluate("async () => {\n" + example + "}");
        return tab;
    }

    /** Playwright delivers a page's events only during a call to it. */
    private static void awaitLines(Tab tab, List<String> lines, int count) {
        Patience.until(() -> count + " lines; it logged " + lines, () -> {
            tab.eval("0");
            return lines.size() >= count;
        });
    }
}
