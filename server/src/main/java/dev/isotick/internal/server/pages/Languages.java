package dev.isotick.internal.server.pages;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The languages that a page speaks. Each is a table from the English to what is shown; what it lacks stays English. */
final class Languages {
    static final String TAG = "[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*";
    private static final String ENGLISH = "en";
    private static final List<String> SHIPPED = List.of("es");
    private static final Pattern FILE = Pattern.compile("words/(.*)\\.json");
    private static final int MAX_ASKED = 16;

    /** By tag. The first is for a browser that wants none of them. */
    private final Map<String, Map<String, String>> tables = new LinkedHashMap<>();

    /** A language with a region has the words of its plain one too, and an author's words come before ours. */
    Languages(String folder, SortedMap<String, byte[]> files, List<String> chosen) throws IOException {
        Map<String, Map<String, String>> known = new LinkedHashMap<>();
        known.put(ENGLISH, new TreeMap<>());
        for (String tag : SHIPPED) {
            known.put(tag, read(tag, StaticFiles.read("static/words/" + tag + ".json")));
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Matcher name = FILE.matcher(file.getKey());
            if (name.matches() && !name.group(1).matches(TAG)) {
                throw new IOException(
                        folder + file.getKey() + " must be named after its language, as fr.json and pt-BR.json are");
            } else if (name.matches()) {
                known.computeIfAbsent(normal(name.group(1)), tag -> new TreeMap<>())
                        .putAll(read(folder + file.getKey(), file.getValue()));
            }
        }
        for (String tag : chosen.isEmpty()
                ? known.keySet()
                : chosen.stream().map(Languages::normal).toList()) {
            if (!known.containsKey(tag)) {
                throw new IOException(folder + PageConfig.FILE + " names the language '" + tag
                        + "', and there is no words/" + tag + ".json");
            }
            Map<String, String> table = new TreeMap<>(known.getOrDefault(family(tag), Map.of()));
            table.putAll(known.get(tag));
            tables.put(tag, table);
        }
    }

    List<String> tags() {
        return List.copyOf(tables.keySet());
    }

    Map<String, String> table(String tag) {
        return tables.getOrDefault(tag, Map.of());
    }

    /** Takes what another's tables have for some words. */
    void borrow(Languages other, String english) {
        tables.forEach((tag, table) -> table.computeIfAbsent(english, other.table(tag)::get));
    }

    /** Returns the best for an address's {@code lang}, or else for an {@code Accept-Language} header. Browsers list the best first. */
    String choose(@Nullable String named, @Nullable String accepted) {
        return Stream.concat(
                        Stream.ofNullable(named),
                        Stream.ofNullable(accepted).flatMap(header -> Stream.of(header.split(",", MAX_ASKED))))
                .map(asked -> normal(asked.replaceFirst(";.*", "").strip()))
                .flatMap(asked -> Stream.concat(
                        Stream.of(asked, family(asked)).filter(tables::containsKey),
                        tags().stream().filter(tag -> family(tag).equals(family(asked)))))
                .findFirst()
                .orElse(tags().get(0));
    }

    static String direction(String tag) {
        return List.of("ar", "fa", "he", "ur").contains(family(tag)) ? "rtl" : "ltr";
    }

    private static String family(String tag) {
        return Locale.forLanguageTag(tag).getLanguage();
    }

    private static String normal(String tag) {
        return Locale.forLanguageTag(tag.replace('_', '-')).toLanguageTag();
    }

    private static Map<String, String> read(String path, byte[] content) throws IOException {
        Map<String, String> table = new TreeMap<>();
        for (Map.Entry<String, JsonNode> entry :
                PageConfig.readObject(path, content).properties()) {
            if (!entry.getValue().isTextual()) {
                throw new IOException(
                        path + ": what stands for \"" + entry.getKey() + "\" must be a text, not " + entry.getValue());
            }
            table.put(entry.getKey(), entry.getValue().asText());
        }
        return table;
    }
}
