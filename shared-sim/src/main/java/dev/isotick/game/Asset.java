package dev.isotick.game;

import dev.isotick.internal.assets.GameAssets;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What a game has read from one of its files, the same on the host and in every tab. The value is shared between
 * rooms, so nothing may change it.
 */
public final class Asset<T> implements Supplier<T> {
    private final GameAssets.Slot<T> slot;

    Asset(GameAssets.Slot<T> slot) {
        this.slot = slot;
    }

    /** Returns the path of its file in the game's folder. */
    public String name() {
        return slot.name();
    }

    /** Returns the value. It is there before tick 0, but not while the game is constructed. */
    @Override
    public T get() {
        return slot.get();
    }

    /** Declares a value that is worked out from this one, once, as it is loaded. It may get assets declared earlier. */
    public <R> Asset<R> derive(Function<T, R> how) {
        return new Asset<>(slot.derive(how));
    }
}
