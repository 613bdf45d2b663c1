package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Sequences;

/** A text in any script, up to a declared number of code points. A longer one is cut. */
public final class TextField extends Field<TextField> {
    TextField(FieldInfo info) {
        super(info);
    }

    /** Returns a holder's text. */
    public String get(World world, int holder) {
        return Sequences.text(world.store.cells, world.store.find(holder, info));
    }

    /** Sets a holder's text. */
    public void set(World world, int holder, String text) {
        Sequences.setText(world.store, holder, info, text);
    }

    /** Returns a player's. */
    public String get(Player player) {
        return get(player.world, player.id());
    }

    /** Sets a player's. */
    public void set(Player player, String text) {
        set(player.world, player.id(), text);
    }
}
