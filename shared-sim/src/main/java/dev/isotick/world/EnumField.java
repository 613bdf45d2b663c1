package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;

/**
 * One constant of an enum; the first, unless told otherwise.
 *
 * @param <E> the enum
 */
public final class EnumField<E extends Enum<E>> extends Field<EnumField<E>> {
    private final E[] constants;

    EnumField(FieldInfo info, E[] constants) {
        super(info.range(0, constants.length - 1));
        this.constants = constants.clone();
        info.choices = this.constants;
        for (int i = 0; i < constants.length; i++) {
            if (constants[i].ordinal() != i) {
                throw new IllegalArgumentException("'" + info.name + "' needs its enum's values(), whole and in order");
            }
        }
    }

    /** Sets what a new holder starts with. */
    public EnumField<E> initially(E value) {
        return startAt(0, value.ordinal());
    }

    /** Returns a holder's value. */
    public E get(World world, int holder) {
        return constant(read(world, holder, 0));
    }

    /** Returns a player's value. */
    public E get(Player player) {
        return get(player.world, player.id());
    }

    /** Returns the world's own value. */
    public E get(World world) {
        return get(world, World.GLOBAL);
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, E value) {
        write(world, holder, 0, info.clamp(value.ordinal()));
    }

    /** Sets a player's value. */
    public void set(Player player, E value) {
        set(player.world, player.id(), value);
    }

    /** Sets the world's own value. */
    public void set(World world, E value) {
        set(world, World.GLOBAL, value);
    }

    E constant(int ordinal) {
        return constants[ordinal];
    }
}
