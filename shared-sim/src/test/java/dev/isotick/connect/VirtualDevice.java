package dev.isotick.connect;

import java.util.HashMap;
import java.util.Map;

/** What the tabs of one device share: its storage, its pool of HTTP connections, and its network. */
final class VirtualDevice {
    /** As many as a browser keeps to one host. */
    private static final int POOLED_CONNECTIONS = 6;

    final Map<String, String> storage = new HashMap<>();
    int rttMs = 40;
    boolean online = true;
    boolean udpBlocked;
    boolean socketsBlocked;

    /** Goes up with each change of network. Whatever was opened on an earlier one is silent. */
    int network;

    int deadConnections;

    /** Silences all that is open, as when Wi-Fi gives way to mobile. */
    void changeNetwork() {
        network++;
        deadConnections = POOLED_CONNECTIONS;
    }
}
