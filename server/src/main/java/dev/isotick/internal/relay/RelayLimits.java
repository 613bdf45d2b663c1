package dev.isotick.internal.relay;

import dev.isotick.internal.config.Config;

/** What a relay room takes from each socket. */
record RelayLimits(int handshakeMs, int messagesPerSecond, int bytesPerSecond, int messageBytes) {
    static RelayLimits of(Config config) {
        return new RelayLimits(
                1000 * config.limits.handshakeSeconds,
                config.limits.messagesPerSecond,
                config.limits.relayBytesPerSecond,
                config.limits.relayMessageBytes);
    }
}
