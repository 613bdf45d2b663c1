package dev.isotick.session;

import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;

/** How a {@link Client} that has lost its connection gets another: it trades its token for a ticket, and connects. */
@FunctionalInterface
public interface Redial {
    /** Where to say how one attempt went: once, on the thread that polls the client, and within 5 s. */
    interface Attempt {
        /** It has a transport that is open, and a ticket from {@link Host#resume}. */
        void connected(Transport transport, String ticket);

        /** The host could not be reached. The client will try again. */
        void failed();

        /** The host said no. The client closes. */
        void refused(Closure why);
    }

    /** Starts an attempt. It must not block. */
    void dial(Attempt attempt);
}
