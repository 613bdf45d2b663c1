package dev.isotick.benchmarks;

import dev.isotick.transport.Transport;
import java.util.List;

/** Payload bytes over all clients, and the host's sends and input packets over the light ones. */
record Traffic(double downBytes, double upBytes, int updates, int inputPackets) {
    static Traffic of(List<? extends Transport> links, List<LightClient> lights) {
        return new Traffic(
                links.stream().mapToDouble(Transport::bytesReceived).sum(),
                links.stream().mapToDouble(Transport::bytesSent).sum(),
                lights.stream().mapToInt(LightClient::updates).sum(),
                lights.stream().mapToInt(LightClient::inputPackets).sum());
    }

    Traffic since(Traffic start) {
        return new Traffic(
                downBytes - start.downBytes,
                upBytes - start.upBytes,
                updates - start.updates,
                inputPackets - start.inputPackets);
    }
}
