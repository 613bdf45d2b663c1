package dev.isotick.internal.play;

import java.util.ArrayList;
import java.util.List;

/** Those whose chat a player does not want, for as long as the page lasts. It knows no accounts, so it goes by names. */
public final class MutedPlayers {
    private final List<String> names = new ArrayList<>();

    public void set(String name, boolean muted) {
        names.remove(name);
        if (muted) {
            names.add(name);
        }
    }

    public boolean has(String name) {
        return names.contains(name);
    }

    /** A new name is no way out. */
    public void renamed(String before, String name) {
        if (has(before)) {
            set(name, true);
        }
    }
}
