package dev.isotick.world;

/**
 * What an author says about a saved match, as it moves to their new rules. Whatever has kept its name moves by itself.
 *
 * <p>A name is a field's, a prefab's or a scene's; or {@code "prefab.field"}, {@code "player.field"}, {@code
 * "world.field"} or {@code "field.CONSTANT"}. A call about a name that the match does not have does nothing, so leave
 * each in for as long as a room might have slept through it.
 */
public interface Upgrade {
    /** What one holder had in one field. */
    interface Value {
        /** Returns a number: in units, or radians. A flag is 0 or 1, and an entity is its id in the new world. */
        double number();

        /** Returns a part of a vector or a rotation, or an element of a list. */
        double number(int index);

        /** Returns how many parts or elements there are. */
        int size();

        /** Returns a text, or the name of an enum's constant. */
        String text();

        /** Returns what the same holder had in another field. */
        Value other(String field);
    }

    /** Writes what an old value now means. */
    @FunctionalInterface
    interface Conversion {
        /** Takes the new world, the holder's id in that, and what it had. */
        void run(World world, int holder, Value old);
    }

    /** Returns the {@code setVersion} of the rules that the match was saved under. */
    int version();

    /** Returns whether those rules had something of a name. */
    boolean had(String name);

    /** Moves what had one name to another. For a constant or one prefab's field, the new name is only its last part. */
    Upgrade rename(String from, String to);

    /** Lets something go, where the new rules have no place for it. A field that held it then starts afresh. */
    Upgrade drop(String name);

    /**
     * Leaves a field to a rule of the author's, which runs for each of its holders once all else has moved. If the field
     * keeps its name, ask {@link #version} first, or the next deploy will convert it again.
     */
    Upgrade convert(String field, Conversion conversion);

    /** Runs a rule last, as to spawn the entities of a new prefab: {@code onStart} does not run again. */
    Upgrade then(WorldRule rule);
}
