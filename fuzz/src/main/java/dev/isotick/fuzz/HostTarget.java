package dev.isotick.fuzz;

/**
 * Spoils what a client sends to its host. The script picks the mode, and whether to begin before the handshake or after it. It has the
 * client play, write, hide and resume, while it changes, forges, drops and reorders that client's packets. It is a fault if another
 * player is dropped, stalled or desynced.
 */
public final class HostTarget {
    private HostTarget() {}

    public static void fuzzerInitialize() {
        Ordeal.warmUp();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        Ordeal.play(input, Ordeal.Victim.HOST);
    }
}
