package dev.isotick.connect;

import dev.isotick.session.Host;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.SimulatedLink;

/** A link that takes its time to open, and that goes silent with its network or its host. */
final class VirtualLink extends Link {
    /** TCP, TLS and the upgrade; or QUIC, the request and a probe. */
    private static final int ROUND_TRIPS_TO_OPEN = 3;

    private final VirtualServer server;
    private final VirtualDevice device;
    private final String room;
    private final boolean reliable;
    private final int network;
    private final double opensMs;
    private final Conditions conditions = new Conditions();
    private boolean hangs;
    private Host host;
    private SimulatedLink wire;
    private Closure closure;

    VirtualLink(VirtualServer server, VirtualDevice device, String room, boolean reliable) {
        this.server = server;
        this.device = device;
        this.room = room;
        this.reliable = reliable;
        network = device.network;
        opensMs = server.nowMs + ROUND_TRIPS_TO_OPEN * device.rttMs;
        hangs = !device.online || (!reliable && device.udpBlocked);
    }

    /** Returns false once it has nothing more to do. */
    boolean advance() {
        hangs |= network != device.network;
        if (wire != null) {
            boolean hostDied = (!server.up || server.rooms.get(room) != host) && host.closure() == null;
            conditions
                    .rtt(device.rttMs)
                    .loss(hangs || hostDied || !device.online || (!reliable && device.udpBlocked) ? 100 : 0);
        } else if (closure == null && !hangs && device.online && server.nowMs >= opensMs) {
            host = server.rooms.get(room);
            if (server.up && host.closure() == null && !device.socketsBlocked) {
                InProcessTransport near = new InProcessTransport();
                host.accept(near.otherEnd());
                wire = new SimulatedLink(near, conditions.rtt(device.rttMs), server.dice.bits());
            } else {
                closure = CloseReason.LOST.because("");
            }
        }
        return closure == null;
    }

    void reset() {
        close(CloseReason.LOST.because(""));
    }

    @Override
    public boolean hasOpened() {
        return wire != null;
    }

    @Override
    public String refusal() {
        return "";
    }

    @Override
    public String name() {
        return reliable ? "websocket" : "webtransport";
    }

    @Override
    public boolean reliable() {
        return reliable;
    }

    @Override
    public void close(Closure why) {
        closure = closure() == null ? why : closure();
        if (wire != null) {
            wire.close(why);
        }
    }

    @Override
    public Closure closure() {
        return closure == null && wire != null ? wire.closure() : closure;
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        return wire != null && wire.send(packet, length, server.nowMs);
    }

    @Override
    protected byte[] read(double nowMs) {
        return wire == null || closure != null ? null : wire.receive(server.nowMs);
    }
}
