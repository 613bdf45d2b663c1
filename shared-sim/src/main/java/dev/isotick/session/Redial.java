package dev.isotick.session;

import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;

/** How a {@link Client} gets a transport to its host: after it has lost one, and perhaps its first too. */
@FunctionalInterface
public interface Redial {
    /** Where to say how one attempt went: once, and on the thread that polls the client. */
    interface Attempt {
        /** It has a transport that is open, and either the {@link Pass#token} or a ticket from {@link Host#resume}. */
        void connected(Transport transport, String ticket);

        /** The host could not be reached. The client will try again. */
        void failed();

        /** The host said no. The client closes. */
        void refused(Closure why);

        /** Returns false once it has timed out, or another has won. Whatever it has begun to open can be closed. */
        default boolean isWanted() {
            return true;
        }
    }

    /** Starts an attempt, while up to three earlier ones may be under way. It must not block. */
    void dial(Attempt attempt);
}
