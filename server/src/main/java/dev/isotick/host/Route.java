package dev.isotick.host;

/** Answers requests to an address of the author's own. It runs on a thread of its own, so it may wait for a database. */
@FunctionalInterface
public interface Route {
    /**
     * Returns the reply. It is interrupted after {@code --route-seconds}, and the sender is asked to try again.
     *
     * @throws DeniedException to answer 403 with its words. Any other exception is logged, and answered with a bare 500.
     */
    Reply answer(Request request) throws Exception;
}
