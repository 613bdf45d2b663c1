package dev.isotick.internal.server.config;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.UnicodeReader;
import picocli.CommandLine.Model.OptionSpec;

/**
 * A YAML or JSON file of settings. Each value is taken as it was typed and goes through its flag's converter, so quotes
 * change nothing, and a token such as {@code 0123} or {@code no} stays as it is.
 */
final class ConfigFile {
    private static final int MAX_BYTES = 1 << 20;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final Path path;
    private final String source;
    private final JsonParser parser;
    private final Map<String, String> settings = new HashMap<>();
    private final Map<String, Integer> lines = new HashMap<>();

    private ConfigFile(Path path, String source, JsonParser parser) {
        this.source = source;
        this.path = path;
        this.parser = parser;
    }

    /** Returns what a file sets, by flag. All of it is checked, even what a flag will override. */
    static Map<String, String> read(Path path) {
        String text = text(path);
        String name = path.toString().toLowerCase(Locale.ROOT);
        boolean json = name.endsWith(".json") || (!name.matches(".*\\.ya?ml") && text.matches("(?s)\\s*[{/].*"));
        try (JsonParser parser = (json ? JSON : new YAMLFactory()).createParser(text)) {
            return new ConfigFile(path, text, parser).settings();
        } catch (IOException e) {
            // The parsers' own messages quote the line, which may hold a secret.
            throw new IllegalArgumentException(path + place(e) + ": this is not valid "
                    + (json
                            ? "JSON. Check its quotes, commas and brackets"
                            : "YAML. Check its quotes, colons and indents, and use no tabs"));
        }
    }

    private static String text(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new IllegalArgumentException(path + " is over " + MAX_BYTES + " bytes: is it the right file?");
            }
            StringWriter text = new StringWriter();
            try (Reader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
                reader.transferTo(text);
            }
            return text.toString();
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(path + " is not UTF-8: save it again in that encoding", e);
        } catch (IOException e) {
            String cause = e instanceof NoSuchFileException
                    ? "there is no such file"
                    : e instanceof AccessDeniedException ? "permission is denied" : e.getMessage();
            throw new IllegalArgumentException("cannot read the --config file " + path + ": " + cause, e);
        }
    }

    private static String place(IOException failure) {
        if (failure.getCause() instanceof MarkedYAMLException yaml && yaml.getProblemMark() != null) {
            // What starts as a key or a quotation is found wanting only on a later line.
            boolean runsOn = String.valueOf(yaml.getContext()).matches(".*(simple key|quoted scalar)");
            return ", line " + (1 + (runsOn ? yaml.getContextMark() : yaml.getProblemMark()).getLine());
        }
        JsonLocation at = failure instanceof JsonProcessingException json ? json.getLocation() : null;
        return at == null ? "" : ", line " + at.getLineNr();
    }

    private Map<String, String> settings() throws IOException {
        if (parser.nextToken() == JsonToken.START_OBJECT) {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                readSetting();
            }
        } else if (parser.hasCurrentToken() && !isBlank()) {
            throw refusal("expected names with values, such as \"port\": 3000");
        }
        while (parser.nextToken() != null) {
            if (!isBlank()) {
                throw refusal("there is more after the end of the settings");
            }
        }
        return settings;
    }

    private void readSetting() throws IOException {
        String key = parser.currentName();
        // A line that lacks its colon becomes part of a key, so only the first word is shown.
        String word = key.replaceFirst("(?s)(?<=.)[^\\p{L}\\p{N}_.-].*", "");
        OptionSpec option = OptionNames.nearest(word);
        if (OptionNames.edits(key, option) > 0) {
            throw refusal("there is no setting '" + word + (word.equals(key) ? "" : "...") + "'. The nearest is '"
                    + OptionNames.key(option) + "'");
        }
        if (option.longestName().equals("--config")) {
            throw refusal("one file cannot name another");
        }
        Integer earlier = lines.put(option.longestName(), line());
        if (earlier != null) {
            throw refusal(key + " is already set on line " + earlier);
        }
        if (parser.nextToken() == JsonToken.START_ARRAY && option.isMultiValue()) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                readValue(option, key);
            }
        } else {
            readValue(option, key);
        }
    }

    private void readValue(OptionSpec option, String key) throws IOException {
        if (!parser.currentToken().isScalarValue()) {
            throw refusal(
                    key + " takes " + (option.isMultiValue() ? "a value or a list of values" : "one plain value"));
        }
        if (parser instanceof YAMLParser && startsWithYamlSyntax()) {
            throw refusal("the value of " + key + " starts with *, & or !, so it needs quotes");
        }
        if (!isBlank()) {
            FlagOptions.check(option, here() + key, parser.getText());
            settings.merge(option.longestName(), parser.getText(), (list, next) -> list + "," + next);
        }
    }

    /** Jackson drops an alias's, an anchor's or a tag's mark, which would silently change a token. */
    private boolean startsWithYamlSyntax() {
        return source.codePoints()
                .skip(parser.currentTokenLocation().getCharOffset())
                .limit(1)
                .anyMatch(first -> "*&!".indexOf(first) >= 0);
    }

    private boolean isBlank() throws IOException {
        return parser.hasToken(JsonToken.VALUE_NULL) || parser.getText().isBlank();
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private String here() {
        return path + ", line " + line() + ": ";
    }

    private IllegalArgumentException refusal(String words) {
        return new IllegalArgumentException(here() + words);
    }
}
