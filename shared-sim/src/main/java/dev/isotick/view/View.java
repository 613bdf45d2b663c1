package dev.isotick.view;

import dev.isotick.world.Prefab;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The world as one player should see it now. Its lists are good until the session is next polled. */
public interface View {
    /** Returns the moment shown, in ticks and parts of a tick. */
    double tick();

    /** Returns the newest tick that is certain. What happened after it is a prediction, so wait for it before naming a winner. */
    default double confirmedTick() {
        return tick();
    }
    /** Returns the world's own fields. */
    Values globals();

    /** Returns the players who are present, in seat order. */
    List<PlayerView> players();

    /** Returns the player in a seat, or null if it is empty. */
    @Nullable
    PlayerView player(int seat);

    /** Returns this player, or null before they are seated. Of several at one keyboard, it is the first. */
    @Nullable
    PlayerView me();

    /** Returns the players at this keyboard, in the order of their pads. */
    List<PlayerView> locals();

    /** Returns the entities of a prefab, in a steady order. */
    List<EntityView> entities(Prefab prefab);

    /** Returns an entity, or null if it is not shown. */
    @Nullable
    EntityView entity(int id);

    /** Returns the first entity of a prefab that {@link #me} owns, or null. */
    @Nullable
    EntityView mine(Prefab prefab);

    /** Returns whether whoever sees this works the controls. A spectator does not, and nor does the viewer of a replay. */
    default boolean takesInput() {
        return me() != null;
    }
}
