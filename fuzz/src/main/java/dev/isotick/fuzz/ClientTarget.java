package dev.isotick.fuzz;

/** Spoils what a host sends to a client, as {@link HostTarget} does the other way. */
public final class ClientTarget {
    private ClientTarget() {}

    public static void fuzzerInitialize() {
        Ordeal.warmUp();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        Ordeal.play(input, Ordeal.Victim.CLIENT);
    }
}
