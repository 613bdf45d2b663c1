package dev.isotick.internal.host.room;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.SpawnMisses;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.Data;
import java.util.ArrayList;
import java.util.List;

/** What the host keeps of a tick that has run, to act on once that tick is final. */
public final class TickOutcome {
    public final List<Data> reports = new ArrayList<>();

    /** A seat can change hands within a tick, and this says on which side of that each report falls. */
    public final IntList commandsBegunByReport = new IntList();

    public final SpawnMisses spawnMisses = new SpawnMisses();

    /** Of the world after it, if it is a tick that has one. */
    public int checksum;

    public boolean locked;
    public boolean ended;

    /** Takes that of the tick that ran last. */
    public TickOutcome take(Simulation simulation) {
        checksum = ChecksumLog.due(simulation.tick()) ? simulation.store.checksum() : 0;
        locked = simulation.world.locked();
        ended = simulation.world.ended();
        spawnMisses.copyFrom(simulation.spawnMisses);
        reports.clear();
        commandsBegunByReport.clear();
        for (int i = 0; i < simulation.reports.size(); i++) {
            reports.add(simulation.reports.data(i).copy());
            commandsBegunByReport.add(simulation.commandsBegunByReport.get(i));
        }
        return this;
    }
}
