package dev.isotick.internal.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.limits.ClientLimits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A page in {@code isotick/static}, to be written in any language. In it, <code>{{NAME}}</code> is a value or the address of
 * that file, and {@code [[Words]]} are translated.
 */
final class Template {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([a-z0-9.-]+)}}|\\[\\[(.+?)]]");
    private static final String RETRY =
            "<script defer src=\"{{retry.js}}\" data-failed=\"[[This page’s script could not be loaded. The server may be down, or restarting.]]\" data-sandboxed=\"[["
                    + ClientLimits.SANDBOXED + "]]\"></script>";

    /** Puts a file where the page can fetch it, and returns its address. */
    interface Publisher {
        String publish(String name, byte[] content) throws IOException;
    }

    final Branding brand;
    private final String html;
    private final Map<String, String> values;
    private final String links;
    private final @Nullable String cover;

    /**
     * Publishes the files that it names.
     *
     * @param folder the address of the brand's own files
     * @param given values that are HTML already. {@code more-head} is added to the head.
     */
    Template(String name, Branding brand, String folder, Map<String, String> given, Publisher publisher)
            throws IOException {
        this.brand = brand;
        html = new String(StaticFiles.read("static/" + name), UTF_8).replace("{{retry}}", RETRY);
        values = new HashMap<>(given);
        for (Matcher names = PLACEHOLDER.matcher(html); names.find(); ) {
            String file = names.group(1);
            if (file != null && file.contains(".") && !values.containsKey(file)) {
                values.put(file, publisher.publish(file, StaticFiles.read("static/" + file)));
            }
        }
        Optional<String> icon = brand.picture("icon");
        values.put("icon", icon.isPresent() ? folder + icon.get() : publisher.publish("icon.svg", brand.initial()));
        values.put("without", String.join(" ", brand.config.without));
        cover = brand.picture("cover").map(folder::concat).orElse(null);
        links = "<link rel=\"icon\" href=\"" + values.get("icon") + "\">\n"
                + (icon.orElse("").endsWith(".png")
                        ? "<link rel=\"apple-touch-icon\" href=\"" + values.get("icon") + "\">\n"
                        : "")
                + "<link rel=\"stylesheet\" href=\"" + publisher.publish("colors.css", brand.colors()) + "\">\n"
                + (brand.files.containsKey("page.css")
                        ? "<link rel=\"stylesheet\" href=\"" + folder + "page.css\">\n"
                        : "")
                + given.getOrDefault("more-head", "");
    }

    /** A link's preview needs the whole address of its picture, so this takes that of the site. */
    byte[] render(String language, String site) {
        Map<String, String> words = brand.languages.table(language);
        return render(language, site, words, words);
    }

    /** Returns it in English, with every language for {@code language.js} to choose from. */
    byte[] renderForAll() {
        List<Object> all = new ArrayList<>();
        for (String tag : brand.languages.tags()) {
            all.add(new TreeMap<>(
                    Map.of("tag", tag, "direction", Languages.direction(tag), "words", brand.languages.table(tag))));
        }
        return render("en", "", Map.of(), all);
    }

    private byte[] render(String language, String site, Map<String, String> words, Object forScripts) {
        UnaryOperator<String> say = english -> escaped(words.getOrDefault(english, english));
        Map<String, String> all = new HashMap<>(values);
        all.put("language", "lang=\"" + language + "\" dir=\"" + Languages.direction(language) + "\"");
        all.put("title", say.apply(brand.config.title));
        all.put("description", say.apply(brand.config.description));
        all.put("head", preview(say, site) + links + table(forScripts));
        return PLACEHOLDER
                .matcher(html)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) == null
                                ? say.apply(found.group(2))
                                : Objects.requireNonNull(all.get(found.group(1)), found.group())))
                .getBytes(UTF_8);
    }

    /** Returns a module that runs a script. A view runs as it is imported, and a bundle when its main is called. */
    static byte[] starter(String script) {
        return (script.endsWith("/" + GameFiles.VIEW)
                        ? "import '" + script + "';\n"
                        : "import {main} from '" + script + "';\nmain([]);\n")
                .getBytes(UTF_8);
    }

    /** Returns the tag of the author's own script for the game's page, if they have one. */
    static String ownScript(Branding brand, String folder) {
        return brand.files.containsKey("page.js")
                ? "<script type=\"module\" src=\"" + folder + "page.js\"></script>\n"
                : "";
    }

    static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }

    private String preview(UnaryOperator<String> say, String site) {
        String description = say.apply(brand.config.description);
        return meta("name=\"description\"", description)
                + meta("name=\"theme-color\"", brand.config.background)
                + meta("property=\"og:type\"", "website")
                + meta("property=\"og:title\"", say.apply(brand.config.title))
                + meta("property=\"og:description\"", description)
                + (cover == null
                        ? ""
                        : meta("property=\"og:image\"", escaped(site) + cover)
                                + meta("name=\"twitter:card\"", "summary_large_image"));
    }

    private static String meta(String key, String content) {
        return "<meta " + key + " content=\"" + content + "\">\n";
    }

    private static String table(Object words) {
        return "<script type=\"application/json\" id=\"words\">"
                + HttpAnswer.JSON.valueToTree(words).toString().replace("<", "\\u003c") + "</script>";
    }
}
