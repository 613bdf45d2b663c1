package dev.isotick.host;

import dev.isotick.session.Arrival;

/** Decides who may join or open a room, and who they are. It runs on a thread of its own, so it may wait for a database. */
@FunctionalInterface
public interface Admission {
    /**
     * Returns {@link JoinRequest#arrival}, with an account and a profile added if there are any. It is interrupted after
     * {@code --admit-seconds}, and the player is asked to try again.
     *
     * @throws DeniedException to turn the player away. Any other exception is logged, and the player is told nothing of it.
     */
    Arrival admit(JoinRequest request) throws Exception;
}
