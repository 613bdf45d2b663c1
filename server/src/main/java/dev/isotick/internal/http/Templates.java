package dev.isotick.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.undertow.server.HttpHandler;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes pages from the HTML in {@code isotick/static}. In it, <code>{{NAME}}</code> is the address of that file. */
public final class Templates {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([a-z0-9.-]+)}}");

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
        return pageRunning(template, root, title, assets.publishBundle(bundle));
    }

    /** Does the same for a script that is published already, given its address. */
    HttpHandler pageRunning(String template, String root, String title, String script) throws IOException {
        Matcher names = PLACEHOLDER.matcher(new String(Assets.read("static/" + template), UTF_8));
        StringBuilder html = new StringBuilder();
        while (names.find()) {
            String name = names.group(1);
            String value = switch (name) {
                case "title" -> title.replace("&", "&amp;").replace("<", "&lt;");
                case "bundle.js" -> root + script;
                case "start.js" ->
                    root
                            + assets.publish(
                                    name, ("import {main} from '../../" + script + "';\nmain([]);\n").getBytes(UTF_8));
                default -> root + assets.publish(name, Assets.read("static/" + name));
            };
            names.appendReplacement(html, Matcher.quoteReplacement(value));
        }
        Asset page = new Asset(template, names.appendTail(html).toString().getBytes(UTF_8));
        return exchange -> {
            policy.apply(exchange);
            page.send(exchange, "no-cache");
        };
    }
}
