package dev.isotick.game;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How a room runs: its {@link Sync} mode, and a value for each {@link Setting}. It is immutable, and always valid. */
public final class Settings {
    private static final int UNSET = -1;
    private static final int STATE_SENDS_PER_SECOND = 20;

    /** Null unless it was set. */
    private final @Nullable Sync sync;

    private final int[] values;

    private Settings(@Nullable Sync sync, int[] values) {
        this.sync = sync;
        this.values = values;
    }

    /** Starts from the engine's defaults. To start from a game's, use {@code game.settings().toBuilder()}. */
    public static Builder builder() {
        int[] values = new int[Setting.values().length];
        Arrays.fill(values, UNSET);
        return new Builder(null, values);
    }

    /** Starts from these. */
    public Builder toBuilder() {
        return new Builder(sync, values.clone());
    }

    /** Returns the mode. */
    public Sync sync() {
        return sync == null ? Sync.ROLLBACK : sync;
    }

    boolean namesSync() {
        return sync != null;
    }

    /** Returns a setting's value, or its default. */
    public int get(Setting setting) {
        int value = values[setting.ordinal()];
        if (value != UNSET) {
            return value;
        }
        return setting == Setting.SENDS_PER_SECOND && sync == Sync.STATE ? STATE_SENDS_PER_SECOND : setting.fallback;
    }

    /**
     * Returns these as a room of one game has them, with {@link Setting#SEATS} worked out.
     *
     * @throws IllegalArgumentException if they ask for what the game does not have
     */
    public Settings forGame(Game game) {
        int seats = get(Setting.SEATS) == 0 ? game.seats() : get(Setting.SEATS);
        if (seats > game.seats()) {
            throw new IllegalArgumentException(
                    "'" + game.id() + "' has at most " + game.seats() + " seats, not " + seats);
        }
        if (get(Setting.COMPUTERS) > 0 && !game.hasComputer()) {
            throw new IllegalArgumentException("'" + game.id() + "' has no computer player");
        }
        return toBuilder()
                .set(Setting.SEATS, seats)
                .set(Setting.COMPUTERS, Math.min(seats, get(Setting.COMPUTERS)))
                .build();
    }

    /** Collects settings, and refuses those that cannot work. */
    public static final class Builder {
        private final int[] values;
        private @Nullable Sync sync;

        private Builder(@Nullable Sync sync, int[] values) {
            this.sync = sync;
            this.values = values;
        }

        /** Sets the mode; {@link Sync#ROLLBACK} unless told. */
        public Builder sync(Sync mode) {
            sync = mode;
            return this;
        }

        /** Sets a value, which must be in the setting's range. */
        public Builder set(Setting setting, int value) {
            if (value < setting.min || value > setting.max) {
                throw new IllegalArgumentException(
                        setting.name() + " must be " + setting.min + " to " + setting.max + ", not " + value);
            }
            values[setting.ordinal()] = value;
            return this;
        }

        /** Returns the settings, if they agree with each other. */
        public Settings build() {
            Settings settings = new Settings(sync, values.clone());
            requireOrder(settings, Setting.MIN_BUFFER_TICKS, Setting.MAX_BUFFER_TICKS);
            requireOrder(settings, Setting.PREDICTION_CAP_TICKS, Setting.HISTORY_TICKS);
            requireOrder(settings, Setting.LATE_WINDOW_TICKS, Setting.PREDICTION_CAP_TICKS);
            return settings;
        }

        private static void requireOrder(Settings settings, Setting lower, Setting upper) {
            if (settings.get(lower) > settings.get(upper)) {
                throw new IllegalArgumentException(lower.name() + " is " + settings.get(lower) + ", which is more than "
                        + upper.name() + ", " + settings.get(upper));
            }
        }
    }
}
