package dev.isotick.internal.build;

/** A mistake in the author's project. The message is all that they need to see. */
public final class BuildFailure extends Exception {
    public BuildFailure(String message) {
        super(message);
    }
}
