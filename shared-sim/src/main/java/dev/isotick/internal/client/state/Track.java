package dev.isotick.internal.client.state;

import dev.isotick.internal.client.time.RenderClock;
import dev.isotick.internal.client.view.Stage;
import dev.isotick.internal.rules.BandDelay;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.sync.state.Sample;
import org.jspecify.annotations.Nullable;

/** One entity's recent samples on a client: baselines to decode against, and the past to draw it in. */
public final class Track {
    /** A gap longer than this many ticks beyond a band's own is not blended across. */
    private static final int CUT_TICKS = 90;

    /** How fast its own delay follows its band, in ticks for each tick. */
    private static final double SLEW = 1.0 / BandDelay.SLEW_TICKS;

    final int id;

    /** The track that held the slot before, while the view has yet to reach its end. */
    @Nullable
    Track before;

    int removedTick = Integer.MAX_VALUE;

    private final @Nullable Sample[] ring = new Sample[Sample.KEPT];
    private final int firstTick;
    private Sample newest;
    private int count;

    // The span that was last worked out, and the end of the last that was shown.
    private Sample from;
    private Sample to;
    private double t;

    private @Nullable Sample shownTo;
    private double shownTick = Double.NaN;
    private double shownRenderTick;

    /** How much further behind it is shown than the nearest band, because it is sent less often. */
    private double extraTicks;

    Track(Sample first) {
        id = first.row[RowShape.ID];
        firstTick = first.tick;
        newest = first;
        from = first;
        to = first;
        add(first);
    }

    void add(Sample sample) {
        newest = sample;
        ring[count++ & (ring.length - 1)] = sample;
    }

    Sample newest() {
        return newest;
    }

    boolean isRemoved() {
        return removedTick != Integer.MAX_VALUE;
    }

    boolean hasBegun(double renderTick) {
        return renderTick >= firstTick;
    }

    @Nullable
    Sample at(int tick) {
        for (int back = 0; back < ring.length; back++) {
            Sample sample = back(back);
            if (sample == null || sample.tick <= tick) {
                return sample != null && sample.tick == tick ? sample : null;
            }
        }
        return null;
    }

    /** Puts it on the stage. Its band is updated so many ticks apart. */
    void show(Stage stage, int slot, RenderClock clock, double ticksApart) {
        double bandTicks = Math.max(ticksApart, clock.intervalTicks());
        double wantedExtra = bandTicks - clock.intervalTicks();
        double elapsed = clock.tick() - shownRenderTick;
        boolean continuous = !Double.isNaN(shownTick) && elapsed < CUT_TICKS;
        if (continuous && shownTo != null && shownTo.resting && shownTick >= shownTo.tick) {
            // It stands still, so nobody can see it take up a new band's delay at once.
            extraTicks = Math.min(wantedExtra, shownRenderTick - shownTo.tick);
            shownTick = shownRenderTick - extraTicks;
        }
        extraTicks = continuous
                ? extraTicks + Math.max(-SLEW * elapsed, Math.min(SLEW * elapsed, wantedExtra - extraTicks))
                : wantedExtra;
        if (continuous && shownTo != newest && shownTo != null && shownTick > shownTo.tick) {
            // It was shown on a guess, which the news since may not bear out.
            locate(shownTick, bandTicks, clock);
            stage.rebase(slot, from.row, to.row, t);
        }
        shownRenderTick = clock.tick();
        shownTick = clock.tick() - extraTicks;
        locate(shownTick, bandTicks, clock);
        shownTo = to;
        stage.show(slot, from.row, 0, to.row, 0, t);
        stage.behind(shownTick, Math.max(1, newest.band));
    }

    private void locate(double tick, double bandTicks, RenderClock clock) {
        int back = 0;
        to = newest;
        for (Sample older = back(1); older != null && older.tick >= tick; older = back(++back + 1)) {
            to = older;
        }
        Sample older = back(back + 1);
        from = older == null ? to : older;
        // After a rest, or a long silence, it set off no more than one update before it was next sent.
        boolean waited = from.resting || to.tick - from.tick > bandTicks + CUT_TICKS;
        double spanTicks = waited ? Math.min(bandTicks, to.tick - from.tick) : to.tick - from.tick;
        double beyond = Math.min(tick - to.tick, to.resting ? 0 : clock.extrapolationTicks());
        t = from == to ? 1 : Math.max(0, 1 + beyond / Math.max(1, spanTicks));
        if (t == 0) {
            // Not yet on its way, so its flags and counts must not be either.
            to = from;
        }
    }

    private @Nullable Sample back(int back) {
        return back < ring.length ? ring[(count - 1 - back) & (ring.length - 1)] : null;
    }
}
