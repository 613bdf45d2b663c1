package dev.isotick.internal.server.net.quic;

import dev.isotick.internal.server.tick.TickGrid;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.ManualIoEventLoop;
import io.netty.util.concurrent.FastThreadLocalThread;
import io.netty.util.concurrent.ScheduledFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Runs a listener's event loop in step with the ticks: one pass just before each, to read, and one when it has something
 * to send. Rooms take packets only when they tick, so none waits the longer for it. To wake for each packet and timer
 * instead would cost more than QUIC itself.
 */
final class QuicThread implements Executor {
    /** How long before a tick a read should end. */
    private static final long MARGIN_NANOS = 500_000;

    /** Passes come often enough to find about this many, which even a system's smallest socket buffer holds. */
    private static final int DATAGRAMS_PER_PASS = 128;

    final DatagramBatcher batcher = new DatagramBatcher();
    final ManualIoEventLoop loop;

    private final TickGrid grid;
    private final BooleanSupplier idle;
    private final Thread thread = new FastThreadLocalThread(this::run, "isotick-quic");

    /** While it is idle, it sleeps until a packet comes. */
    QuicThread(TickGrid grid, IoHandlerFactory io, BooleanSupplier idle) {
        this.grid = grid;
        this.idle = idle;
        loop = new ManualIoEventLoop(thread, io) {
            /** A timer sends any acknowledgement that is held, so it waits for the data of the tick that it falls before. */
            @Override
            public ScheduledFuture<?> schedule(Runnable timer, long delay, TimeUnit unit) {
                long nowNanos = System.nanoTime();
                long dueNanos = grid.nextAfter(nowNanos + unit.toNanos(delay));
                return super.schedule(timer, dueNanos - nowNanos, TimeUnit.NANOSECONDS);
            }
        };
        thread.setDaemon(true);
        thread.start();
    }

    /** Starts a pass at once. What is given to the loop itself waits for the next. */
    @Override
    public void execute(Runnable task) {
        loop.execute(task);
        LockSupport.unpark(thread);
    }

    private void run() {
        double readsPerNano = 0;
        double nanosPerRead = 0;
        long lastPassNanos = System.nanoTime();
        while (!loop.isTerminated()) {
            if (idle.getAsBoolean()) {
                loop.run(0);
                batcher.release();
                batcher.endPass();
                continue;
            }
            long startNanos = System.nanoTime();
            loop.runNow();
            int reads = batcher.endPass();
            long endNanos = System.nanoTime();

            // Both are averages that lean on the last tick or two.
            double sinceNanos = (double) (startNanos - lastPassNanos);
            readsPerNano += (reads - readsPerNano * sinceNanos) / Math.max(sinceNanos, grid.periodNanos());
            nanosPerRead += (endNanos - startNanos - nanosPerRead * reads) / Math.max(reads, 8 * DATAGRAMS_PER_PASS);
            lastPassNanos = startNanos;

            double readsPerPass = Math.min(DATAGRAMS_PER_PASS, readsPerNano * grid.periodNanos());
            long leadNanos = MARGIN_NANOS + (long) Math.min(grid.periodNanos() / 4, readsPerPass * nanosPerRead);
            double untilFullNanos = DATAGRAMS_PER_PASS / readsPerNano - (double) (endNanos - startNanos);
            long untilTickNanos = grid.nextAfter(endNanos + leadNanos) - leadNanos - endNanos;
            LockSupport.parkNanos((long) Math.min(untilFullNanos, (double) untilTickNanos));
        }
    }
}
