package dev.isotick.connect;

import dev.isotick.transport.Transport;

/** A transport that a {@link Platform} has started to open. Closing it gives that up. */
public abstract class Link extends Transport {
    /** For subclasses. */
    protected Link() {}

    /** Returns whether the server has been reached over it. It may have closed since. */
    public abstract boolean hasOpened();

    /** Returns the words with which the server turned it away before any packet, or nothing. */
    public abstract String refusal();
}
