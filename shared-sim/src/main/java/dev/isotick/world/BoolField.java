package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;

/** True or false. */
public final class BoolField extends Field<BoolField> {
    BoolField(FieldInfo info) {
        super(info.range(0, 1));
    }

    /** Sets what a new holder starts with. */
    public BoolField initially(boolean value) {
        return startAt(0, value ? 1 : 0);
    }

    /** Returns a holder's value. */
    public boolean get(World world, int holder) {
        return read(world, holder, 0) != 0;
    }

    /** Returns a player's value. */
    public boolean get(Player player) {
        return get(player.world, player.id());
    }

    /** Returns the world's own value. */
    public boolean get(World world) {
        return get(world, World.GLOBAL);
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, boolean value) {
        write(world, holder, 0, value ? 1 : 0);
    }

    /** Sets a player's value. */
    public void set(Player player, boolean value) {
        set(player.world, player.id(), value);
    }

    /** Sets the world's own value. */
    public void set(World world, boolean value) {
        set(world, World.GLOBAL, value);
    }
}
