package dev.isotick.internal.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.server.http.Endpoint;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes pages from the HTML in {@code isotick/static}. In it, <code>{{NAME}}</code> is the address of that file. */
public final class Templates {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([a-z0-9.-]+)}}");

    /** Gives the address of a file that a page names. */
    interface Linker {
        String address(String name) throws IOException;
    }

    /** A page that is ready to send. */
    public record Page(StaticFile html, PagePolicy policy) implements Endpoint {
        @Override
        public CompletableFuture<HttpAnswer> answer(HttpCall call) {
            return CompletableFuture.completedFuture(answer(call, StatusCodes.OK));
        }

        HttpAnswer answer(HttpCall call, int status) {
            return policy.apply(call, html.answer(call, status, "no-cache"));
        }
    }

    private final StaticFiles published;

    private final PagePolicy policy;

    public Templates(StaticFiles published, PagePolicy policy) {
        this.policy = policy;
        this.published = published;
    }

    /**
     * Returns a page, and publishes the files that it names. {@code bundle.js} is its script, and
     * {@code start.js} runs that.
     *
     * @param root the way from the page's address back to the server's, such as {@code ../}
     */
    public Page page(String template, String root, String title, String bundle) throws IOException {
        String script = published.publishBundle(bundle);
        return pageRunning(template, root, title, script, script);
    }

    /** Does the same for a bundle that is published already, given its address and that of the script to start with. */
    Page pageRunning(String template, String root, String title, String bundle, String entry) throws IOException {
        String html = fill(
                template,
                title,
                name -> root
                        + switch (name) {
                            case "bundle.js" -> bundle;
                            case "start.js" -> published.publish(name, starter("../../" + entry));
                            default -> published.publish(name, StaticFiles.read("static/" + name));
                        });
        return new Page(new StaticFile(template, html.getBytes(UTF_8)), policy);
    }

    static String fill(String template, String title, Linker linker) throws IOException {
        Matcher names = PLACEHOLDER.matcher(new String(StaticFiles.read("static/" + template), UTF_8));
        StringBuilder html = new StringBuilder();
        while (names.find()) {
            String value = names.group(1).equals("title") ? escaped(title) : linker.address(names.group(1));
            names.appendReplacement(html, Matcher.quoteReplacement(value));
        }
        return names.appendTail(html).toString();
    }

    /** Returns a module that runs a script. A view runs as it is imported, and a bundle when its main is called. */
    static byte[] starter(String script) {
        return (script.endsWith("/" + GameFiles.VIEW)
                        ? "import '" + script + "';\n"
                        : "import {main} from '" + script + "';\nmain([]);\n")
                .getBytes(UTF_8);
    }

    static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
