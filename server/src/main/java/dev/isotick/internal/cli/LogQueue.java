package dev.isotick.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.threads.Daemons;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;

/** Stands between the log and standard error, so that a pipe which nobody reads loses lines and stops no room. */
final class LogQueue extends OutputStream {
    private static final int EXIT_WAIT_MS = 1000;

    private final OutputStream sink;
    private final int maxBytes;

    // Guarded by this.
    private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();
    private long dropped;
    private boolean writing;
    private boolean exiting;

    private LogQueue(OutputStream sink, int maxBytes) {
        this.sink = sink;
        this.maxBytes = maxBytes;
    }

    static LogQueue start(OutputStream sink, int maxBytes) {
        LogQueue queue = new LogQueue(sink, maxBytes);
        Daemons.named("log").newThread(queue::copy).start();
        return queue;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] line, int offset, int length) {
        if (dropped > 0 || waiting.size() + length > maxBytes) {
            dropped++;
        } else {
            waiting.write(line, offset, length);
        }
        notifyAll();
        if (exiting) {
            finish();
        }
    }

    /** Waits a moment for all to be written. So does each later line, since the process may end right after it. */
    synchronized void finish() {
        long endNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(EXIT_WAIT_MS);
        try {
            while ((writing || hasNews()) && endNanos - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, endNanos - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        // A sink that is stuck is waited for only once.
        exiting = !writing && !hasNews();
    }

    private void copy() {
        try {
            while (true) {
                sink.write(take());
                sink.flush();
            }
        } catch (IOException | InterruptedException e) {
            // There is nowhere left to say so. What comes from now on is dropped.
        }
    }

    private synchronized byte[] take() throws InterruptedException {
        writing = false;
        notifyAll();
        while (!hasNews()) {
            wait();
        }
        if (dropped > 0) {
            waiting.writeBytes(
                    ("WARN " + dropped + " lines were dropped, since the log was not being read\n").getBytes(UTF_8));
            dropped = 0;
        }
        byte[] lines = waiting.toByteArray();
        waiting.reset();
        writing = true;
        return lines;
    }

    private boolean hasNews() {
        return waiting.size() > 0 || dropped > 0;
    }
}
