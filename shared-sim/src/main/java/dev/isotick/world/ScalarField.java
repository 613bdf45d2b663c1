package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;

/**
 * A field that holds one int.
 *
 * @param <F> the field's own type, so that its options chain
 */
public abstract class ScalarField<F extends ScalarField<F>> extends Field<F> {
    ScalarField(FieldInfo info) {
        super(info);
    }

    /** Sets what a new holder starts with. */
    public final F initially(int value) {
        return startAt(0, fit(value));
    }

    /** Returns a holder's value. */
    public final int get(World world, int holder) {
        return read(world, holder, 0);
    }

    /** Returns a player's value. */
    public final int get(Player player) {
        return get(player.world, player.id());
    }

    /** Returns the world's own value. */
    public final int get(World world) {
        return get(world, World.GLOBAL);
    }

    /** Sets a holder's value. */
    public final void set(World world, int holder, int value) {
        write(world, holder, 0, fit(value));
    }

    /** Sets a player's value. */
    public final void set(Player player, int value) {
        set(player.world, player.id(), value);
    }

    /** Sets the world's own value. */
    public final void set(World world, int value) {
        set(world, World.GLOBAL, value);
    }

    /** Adds to a holder's value. A sum stops at the end of the field's range; an angle wraps. */
    public final void add(World world, int holder, int amount) {
        int value = get(world, holder);
        int sum = value + amount;
        boolean overflowed = ((value ^ sum) & (amount ^ sum)) < 0 && info.kind != FieldInfo.Kind.ANGLE;
        set(world, holder, !overflowed ? sum : amount < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE);
    }

    /** Adds to a player's value. */
    public final void add(Player player, int amount) {
        add(player.world, player.id(), amount);
    }

    /** Adds to the world's own value. */
    public final void add(World world, int amount) {
        add(world, World.GLOBAL, amount);
    }

    int fit(int value) {
        return info.clamp(value);
    }
}
