package dev.isotick.view;

import dev.isotick.world.Prefab;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The world as one player should see it now. Its lists are good until the session is next polled. */
public interface View {
    /** Returns the moment shown, in ticks and parts of a tick. */
    double tick();

    /** Returns the world's own fields. */
    Values globals();

    /** Returns the players who are present, in seat order. */
    List<PlayerView> players();

    /** Returns the player in a seat, or null if it is empty. */
    @Nullable
    PlayerView player(int seat);

    /** Returns this player, or null before they are seated. */
    @Nullable
    PlayerView me();

    /** Returns the entities of a prefab, in a steady order. */
    List<EntityView> entities(Prefab prefab);

    /** Returns an entity, or null if it is not shown. */
    @Nullable
    EntityView entity(int id);

    /** Returns the first entity of a prefab that this player owns, or null. */
    @Nullable
    EntityView mine(Prefab prefab);
}
