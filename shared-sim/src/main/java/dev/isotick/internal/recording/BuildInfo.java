package dev.isotick.internal.recording;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.LayoutCodec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a segment says of the build that made it, after its catalog. Recordings of 0.1.0 say nothing.
 *
 * <pre>
 * 32 bits of the code's hash, text the page's id
 * count(fields that hold names), then each text field, count(names), a text for each
 * </pre>
 *
 * @param code 0 if it is not known
 * @param page under which the server keeps the files that show it, or nothing
 * @param choices the names that each enum's ordinals stand for, and those of the scenes, by field
 */
public record BuildInfo(int code, String page, Map<String, List<String>> choices) {
    static final BuildInfo UNKNOWN = new BuildInfo(0, "", Map.of());

    private static final int MAX_NAMES = 65_536;
    private static final int MAX_NAME_LENGTH = 65_535;

    public static BuildInfo of(Rulebook rules, String page) {
        Map<String, List<String>> choices = new LinkedHashMap<>();
        for (FieldInfo field : rules.layout.fields) {
            List<String> names = field == rules.scenes.current ? rules.scenes.names : new ArrayList<>();
            for (Enum<?> choice : field.choices) {
                names.add(choice.name());
            }
            if (!names.isEmpty()) {
                choices.put(field.name, names);
            }
        }
        return new BuildInfo(rules.code, page, choices);
    }

    void write(BitWriter out) {
        out.bits(code, 32).text(page).count(choices.size());
        choices.forEach((field, names) -> {
            out.text(field).count(names.size());
            names.forEach(out::text);
        });
    }

    static BuildInfo read(BitReader in) {
        BuildInfo info = new BuildInfo(in.bits(32), LayoutCodec.name(in), new LinkedHashMap<>());
        for (int fields = in.count(MAX_NAMES, "the number of enums"); fields > 0; fields--) {
            List<String> names = new ArrayList<>();
            info.choices.put(LayoutCodec.name(in), names);
            for (int left = in.count(MAX_NAMES, "an enum's constants"); left > 0; left--) {
                names.add(in.text(MAX_NAME_LENGTH));
            }
        }
        return info;
    }
}
