package dev.isotick.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.resources.GameFiles;
import io.undertow.server.HttpHandler;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes pages from the HTML in {@code isotick/static}. In it, <code>{{NAME}}</code> is the address of that file. */
public final class Templates {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([a-z0-9.-]+)}}");

    /** Gives the address of a file that a page names. */
    interface Linker {
        String address(String name) throws IOException;
    }

    private final Assets assets;

    private final PagePolicy policy;

    Templates(Assets assets, PagePolicy policy) {
        this.policy = policy;
        this.assets = assets;
    }

    /**
     * Returns a handler that sends a page, and publishes the files that it names. {@code bundle.js} is its script, and
     * {@code start.js} runs that.
     *
     * @param root the way from the page's address back to the server's, such as {@code ../}
     */
    public HttpHandler page(String template, String root, String title, String bundle) throws IOException {
        String script = assets.publishBundle(bundle);
        return pageRunning(template, root, title, script, script);
    }

    /** Does the same for a bundle that is published already, given its address and that of the script to start with. */
    HttpHandler pageRunning(String template, String root, String title, String bundle, String entry)
            throws IOException {
        String html = fill(
                template,
                title,
                name -> root
                        + switch (name) {
                            case "bundle.js" -> bundle;
                            case "start.js" -> assets.publish(name, starter("../../" + entry));
                            default -> assets.publish(name, Assets.read("static/" + name));
                        });
        Asset page = new Asset(template, html.getBytes(UTF_8));
        return exchange -> {
            policy.apply(exchange);
            page.send(exchange, "no-cache");
        };
    }

    static String fill(String template, String title, Linker linker) throws IOException {
        Matcher names = PLACEHOLDER.matcher(new String(Assets.read("static/" + template), UTF_8));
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
