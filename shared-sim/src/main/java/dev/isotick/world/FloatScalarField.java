package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;

/**
 * A field that holds one float. Writing NaN or an infinity throws.
 *
 * @param <F> the field's own type, so that its options chain
 */
public abstract class FloatScalarField<F extends FloatScalarField<F>> extends Field<F> {
    FloatScalarField(FieldInfo info) {
        super(info);
    }

    /** Sets what a new holder starts with. */
    public final F initially(float value) {
        return startAt(0, info.cellOf(value));
    }

    /** Returns a holder's value. */
    public final float get(World world, int holder) {
        return readFloat(world, holder, 0);
    }

    /** Returns a player's value. */
    public final float get(Player player) {
        return get(player.world, player.id());
    }

    /** Returns the world's own value. */
    public final float get(World world) {
        return get(world, World.GLOBAL);
    }

    /** Sets a holder's value. */
    public final void set(World world, int holder, float value) {
        write(world, holder, 0, cell(world, holder, value));
    }

    /** Sets a player's value. */
    public final void set(Player player, float value) {
        set(player.world, player.id(), value);
    }

    /** Sets the world's own value. */
    public final void set(World world, float value) {
        set(world, World.GLOBAL, value);
    }

    /** Adds to a holder's value. A sum stops at the end of the field's range; an angle wraps. */
    public final void add(World world, int holder, float amount) {
        set(world, holder, get(world, holder) + amount);
    }

    /** Adds to a player's value. */
    public final void add(Player player, float amount) {
        add(player.world, player.id(), amount);
    }

    /** Adds to the world's own value. */
    public final void add(World world, float amount) {
        add(world, World.GLOBAL, amount);
    }
}
