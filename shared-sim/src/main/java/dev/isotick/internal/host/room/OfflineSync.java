package dev.isotick.internal.host.room;

import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import java.util.function.Consumer;

/** The host's half of a match with no clients: it waits for nobody, sends nothing, and each tick is final as it runs. */
public final class OfflineSync implements HostSync {
    private final Room room;
    private final Simulation simulation;
    private final Frame frame;
    private final TickOutcome outcome = new TickOutcome();
    private final Consumer<Simulation> afterTick;

    public OfflineSync(Room room, Consumer<Simulation> afterTick) {
        this.room = room;
        this.afterTick = afterTick;
        simulation = room.simulation;
        frame = new Frame(room.rules);
    }

    /** It runs the tick that the clock is part of the way through, since the view blends towards that. */
    @Override
    public void advance() {
        while (simulation.tick() <= room.clockTicks()) {
            runTick();
        }
    }

    @Override
    public void runTick() {
        room.fill(frame);
        simulation.step(frame);
        room.recorder.settle(simulation.tick(), frame, outcome.take(simulation));
        afterTick.accept(simulation);
    }

    @Override
    public void settle() {}

    @Override
    public void send(double nowMs) {}

    @Override
    public boolean waitsFor(Peer peer) {
        return false;
    }
}
