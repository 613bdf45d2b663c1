package dev.isotick.internal.server.room.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.api.BugDetectors;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.fuzz.FrameSocket;
import dev.isotick.fuzz.Script;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.Destination;
import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.internal.server.net.websocket.WebSocketUpgrade;
import dev.isotick.internal.server.room.RoomProgram;
import dev.isotick.internal.server.tick.WriteBatch;
import dev.isotick.session.Arrival;
import dev.isotick.session.HostListener;
import io.undertow.Undertow;
import io.undertow.server.handlers.ResponseCodeHandler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;

/**
 * Sends a script's frames into a relay room, over loopback with Undertow's I/O thread for the room's. Nothing may throw there,
 * and a witness in seat 0 must get only well-formed messages, and still be served afterwards.
 */
public final class RelayTarget implements Destination {
    private static final int SEATS = 3;
    private static final int MAX_STEPS = 32;
    private static final byte[] TO_ITSELF = {0, 42};
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final AtomicReference<RelayTarget> PLAYING = new AtomicReference<>();
    private static final AtomicReference<Throwable> THROWN = new AtomicReference<>();
    private static final Config CONFIG = Config.of();
    private static final Undertow UNDERTOW = listen();
    private static final InetSocketAddress SERVER =
            (InetSocketAddress) UNDERTOW.getListenerInfo().get(0).getAddress();

    /** What the suspect can do. */
    public enum Step {
        PRESENT_THE_TICKET,
        SEND_BINARY,
        SEND_A_LOT,
        SEND_ANY_FRAME,
        SEND_ANY_BYTES,
        COME_BACK,
        WAIT
    }

    private final AtomicLong clockMs = new AtomicLong();
    private final WriteBatch writes = new WriteBatch();
    private final Relay room = new Relay(
            Settings.builder().set(Setting.SEATS, SEATS).build(),
            CONFIG.limits,
            Origin.NEW,
            seats -> {},
            new HostListener() {},
            this::execute,
            clockMs::get);

    private RelayTarget() {}

    /** Jazzer counts any connection as a fault, unless it is told which to expect. */
    public static void fuzzerInitialize() {
        BugDetectors.allowNetworkConnections(
                (host, port) -> host.equals(SERVER.getHostString()) && port == SERVER.getPort());
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        play(input);
    }

    /** Returns how many of the suspect's messages reached the witness. */
    public static int play(byte[] input) throws IOException {
        RelayTarget target = new RelayTarget();
        PLAYING.set(target);
        try (FrameSocket witness = new FrameSocket(SERVER)) {
            witness.send(
                    FrameSocket.TEXT,
                    target.ask(() -> target.room.admit(Arrival.of("witness")))
                            .ticket()
                            .getBytes(UTF_8));
            witness.next();
            target.misbehave(new Script(input));
            witness.send(FrameSocket.BINARY, TO_ITSELF);
            return countMessages(witness);
        } finally {
            failIfThrown();
        }
    }

    @Override
    public <T extends PlayerLink> T accept(Function<WriteBatch, T> newLink) {
        T link = newLink.apply(writes);
        execute(() -> room.accept(link));
        return link;
    }

    private void execute(Runnable task) {
        UNDERTOW.getWorker().getIoThread().execute(() -> {
            task.run();
            writes.flush();
        });
    }

    private <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, this::execute).join();
    }

    private void misbehave(Script script) throws IOException {
        RoomProgram.Keys pass = ask(() -> room.admit(Arrival.of("suspect")));
        String token = pass.token();
        int steps = 0;
        while (script.hasMore() && steps < MAX_STEPS) {
            try (FrameSocket suspect = new FrameSocket(SERVER)) {
                try {
                    do {
                        steps++;
                    } while (take(script.oneOf(Step.values()), script, suspect, pass)
                            && script.hasMore()
                            && steps < MAX_STEPS);
                } catch (SocketException e) {
                    // The room has cut it off.
                }
                suspect.finish();
            }
            try {
                pass = ask(() -> room.resume(token));
            } catch (CompletionException e) {
                if (e.getCause() instanceof Refusal) {
                    return;
                }
                throw e;
            }
        }
    }

    /** Returns whether to go on with this socket. */
    private boolean take(Step step, Script script, FrameSocket suspect, RoomProgram.Keys pass) throws IOException {
        switch (step) {
            case PRESENT_THE_TICKET ->
                suspect.send(FrameSocket.TEXT, (pass.ticket() + new String(script.run(), UTF_8)).getBytes(UTF_8));
            case SEND_BINARY -> suspect.send(FrameSocket.BINARY, script.run());
            case SEND_A_LOT -> suspect.send(script.number(), Arrays.copyOf(script.run(), 100 * script.number()));
            case SEND_ANY_FRAME -> suspect.send(script.number(), script.run());
            case SEND_ANY_BYTES -> suspect.write(script.run());
            case WAIT -> {
                // All the waits together are too short for the silent witness to be given up.
                clockMs.addAndGet(1000);
                execute(room::checkTimers);
            }
            case COME_BACK -> {}
        }
        return step != Step.COME_BACK;
    }

    private static int countMessages(FrameSocket witness) throws IOException {
        int count = 0;
        for (FrameSocket.Frame frame = witness.next();
                !Arrays.equals(frame.payload(), TO_ITSELF);
                frame = witness.next()) {
            boolean message = frame.kind() == FrameSocket.BINARY && frame.payload()[0] == 1;
            boolean notice = frame.kind() == FrameSocket.TEXT
                    && JSON.readTree(frame.payload()).isObject();
            if (!message && !notice && frame.kind() != FrameSocket.PING) {
                throw new AssertionError(
                        "the witness got frame " + frame.kind() + ": " + Arrays.toString(frame.payload()));
            }
            count += message ? 1 : 0;
        }
        return count;
    }

    private static void failIfThrown() {
        Throwable thrown = THROWN.getAndSet(null);
        if (thrown != null) {
            throw new AssertionError("something was thrown on the I/O thread", thrown);
        }
    }

    /** Undertow catches what a listener throws, and only logs it. */
    private static Undertow listen() {
        System.setProperty("org.jboss.logging.provider", "jdk");

        Logger.getLogger("").addHandler(new StreamHandler() {
            @Override
            public synchronized void publish(LogRecord entry) {
                if (entry.getThrown() != null && entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                    THROWN.set(entry.getThrown());
                }
            }
        });
        Undertow server = Undertow.builder()
                .setIoThreads(1)
                .setWorkerOption(org.xnio.Options.THREAD_DAEMON, true)
                .addHttpListener(0, InetAddress.getLoopbackAddress().getHostAddress())
                .setHandler(exchange -> WebSocketUpgrade.into(
                                Objects.requireNonNull(PLAYING.get()), CONFIG, ResponseCodeHandler.HANDLE_404)
                        .handleRequest(exchange))
                .build();
        server.start();
        return server;
    }
}
