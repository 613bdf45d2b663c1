package dev.isotick.internal.recording;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.rules.Options;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.LayoutCodec;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a recording is of. Settings go by name, so that a later release can add its own.
 *
 * @param rules the hash of the rules that made it, which unlike the fingerprint outlives a change of protocol
 * @param startedAt in ISO 8601
 * @param hidden whether the room kept some fields from some players, as only {@code state} mode can
 */
public record Header(
        String game,
        int version,
        int rules,
        int ticksPerSecond,
        boolean hidden,
        String room,
        String startedAt,
        String sync,
        List<Entry> settings,
        List<Option> options) {
    private static final int MAX_SETTINGS = 256;

    /** One setting. */
    public record Entry(String name, int value) {}

    /** One of the game's own options, as it would be typed. */
    public record Option(String name, String text) {}

    /** Describes a room whose options are as they start. */
    public static Header of(Rulebook rules, Settings settings, String room, String startedAt) {
        return of(rules, settings, WorldAccess.newData(rules.options.shape), room, startedAt);
    }

    public static Header of(Rulebook rules, Settings settings, Data chosen, String room, String startedAt) {
        List<Option> options = new ArrayList<>();
        for (FieldInfo field : rules.options.shape.fields) {
            options.add(new Option(field.name, rules.options.text(chosen, field)));
        }
        boolean hidden = rules.layout.account != null;
        for (FieldInfo field : rules.layout.fields) {
            hidden |= !field.name.startsWith("$") && field.audience != FieldInfo.Audience.EVERYONE;
        }
        List<Entry> entries = new ArrayList<>();
        for (Setting setting : Setting.values()) {
            entries.add(new Entry(setting.name(), settings.get(setting)));
        }
        return new Header(
                rules.id,
                rules.version,
                rules.hash(),
                rules.ticksPerSecond,
                hidden && settings.sync() == Sync.STATE,
                room,
                startedAt,
                settings.sync().id(),
                entries,
                options);
    }

    /** Returns why some rules cannot play this recording, or null if they can. */
    public @Nullable String objectionTo(Rulebook offered) {
        if (!offered.id.equals(game)) {
            return "it is a recording of '" + game + "', not of '" + offered.id + "'";
        }
        if (offered.hasHash(rules)) {
            return null;
        }
        return "it was made by version " + version + " of '" + game + "', with the rules " + Hash.hex(rules)
                + ", and this is version " + offered.version + ", with the rules " + Hash.hex(offered.hash());
    }

    void write(BitWriter out) {
        out.text(game).count(version).bits(rules, 32).count(ticksPerSecond).flag(hidden);
        out.text(room).text(startedAt).text(sync).count(settings.size());
        for (Entry entry : settings) {
            out.text(entry.name).count(entry.value);
        }
        out.count(options.size());
        for (Option option : options) {
            out.text(option.name).text(option.text);
        }
    }

    static Header read(BitReader in) {
        return new Header(
                LayoutCodec.name(in),
                in.count(),
                in.bits(32),
                BitReader.within(in.count(), 1, 1000, "the ticks in a second"),
                in.flag(),
                LayoutCodec.name(in),
                LayoutCodec.name(in),
                LayoutCodec.name(in),
                readSettings(in),
                readOptions(in));
    }

    private static List<Option> readOptions(BitReader in) {
        List<Option> options = new ArrayList<>();
        for (int left = in.count(Options.MAX_OPTIONS, "the number of options"); left > 0; left--) {
            options.add(new Option(LayoutCodec.name(in), in.text(Options.MAX_TEXT_LENGTH)));
        }
        return options;
    }

    private static List<Entry> readSettings(BitReader in) {
        List<Entry> entries = new ArrayList<>();
        for (int left = in.count(MAX_SETTINGS, "the number of settings"); left > 0; left--) {
            entries.add(new Entry(LayoutCodec.name(in), in.count()));
        }
        return entries;
    }
}
