package dev.isotick.fuzz;

import dev.isotick.game.Brain;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.session.Client;
import dev.isotick.session.Host;
import dev.isotick.session.Messages;
import dev.isotick.session.Meter;
import dev.isotick.session.Pass;
import dev.isotick.session.Redial;
import dev.isotick.session.RefusedException;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import dev.isotick.session.SessionListener;
import dev.isotick.session.To;
import dev.isotick.testing.Fidget;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.Transport;
import dev.isotick.world.Data;
import java.util.List;
import java.util.Objects;

/**
 * A room with two clients: a witness on a clean link, and a suspect whose link has a {@link Meddler} at one end.
 * Whatever the script does, nothing may throw, and the witness must play on in step with the host.
 *
 * <pre>
 * a script   u8 mode, u8 setup, then steps
 * setup      0x01 the link is lossy, 0x02 the suspect spectates, 0x04 the steps begin before its handshake
 * </pre>
 */
final class Ordeal {
    static final Menagerie GAME = new Menagerie();

    private static final int LOSSY = 0x01;
    private static final int SPECTATING = 0x02;
    private static final int EARLY = 0x04;
    private static final int HANDSHAKE_FRAMES = 16;
    private static final int MAX_FRAMES = 400;

    /** Whose incoming packets are spoilt. */
    enum Victim {
        HOST,
        CLIENT
    }

    /** All but the first are things that honest peers do, so that there is more to spoil. */
    enum Step {
        MEDDLE,
        RUN,
        ACT,
        WRITE,
        HIDE,
        CUT,
        DESYNC,
        TRAVEL
    }

    final Host host;
    final ByteTape tape = new ByteTape();
    final Client suspect;

    private final Script script;
    private final Victim victim;
    private final int setup;
    private final Client witness;
    private final Pass pass;
    private final Brain fidget = new Fidget(GAME, 1);
    private Meddler meddler;
    private int frames;

    private Ordeal(Script script, Victim victim) {
        this.script = script;
        this.victim = victim;
        host = SessionAccess.recordTo(
                        Host.builder(GAME)
                                .settings(Settings.builder()
                                        .sync(script.oneOf(Sync.values()))
                                        .set(Setting.LOCKSTEP_WAIT_MS, 300)
                                        .set(Setting.CATCH_UP_SECONDS, 0)
                                        .build()),
                        tape)
                .seed(1)
                .build();
        setup = script.number();
        InProcessTransport clean = new InProcessTransport();
        host.accept(clean.otherEnd());
        witness = client(clean, Objects.requireNonNull(host.reserve("witness")));
        pass = Objects.requireNonNull(
                (setup & SPECTATING) == 0 ? host.reserve("suspect") : host.reserveSpectator("suspect"));
        meddler = new Meddler((setup & LOSSY) == 0);
        suspect = client(connect(), pass).reconnectWith(this::redial);
        answerCalls(host.messages());
    }

    /** Plays a script to its end, and throws if that does harm. */
    static Ordeal play(byte[] input, Victim victim) {
        Ordeal ordeal = new Ordeal(new Script(input), victim);
        ordeal.run((ordeal.setup & EARLY) == 0 ? HANDSHAKE_FRAMES : 0);
        while (ordeal.script.hasMore() && ordeal.frames < MAX_FRAMES) {
            ordeal.take(ordeal.script.oneOf(Step.values()));
        }
        ordeal.run(HANDSHAKE_FRAMES);
        ordeal.checkWitness();
        return ordeal;
    }

    /** Loads each mode's classes. Instrumenting them is slow, and must not count as the first input's time. */
    static void warmUp() {
        for (Sync mode : Sync.values()) {
            play(new byte[] {(byte) mode.ordinal()}, Victim.CLIENT);
        }
    }

    private void take(Step step) {
        switch (step) {
            case MEDDLE -> meddler.plan(script);
            case RUN -> run(1 + script.number() % 16);
            case ACT -> suspect.pad().act(GAME.fill(GAME.order.create(), script.number()));
            case WRITE -> write(script.number());
            case HIDE -> suspect.setHidden(script.number() % 2 == 1);
            case CUT -> meddler.close(CloseReason.LOST.because("it was cut"));
            case DESYNC -> SessionAccess.corrupt(suspect);
            case TRAVEL -> host.act(GAME.travel.create());
        }
    }

    private void write(int how) {
        Messages from = victim == Victim.HOST ? suspect.messages() : witness.messages();
        Data letter = GAME.fill(GAME.letter.create(), how);
        switch (how % 4) {
            case 0 -> from.send(To.ALL, letter);
            case 1 -> from.send(To.OTHERS, GAME.fill(GAME.whisper.create(), how));
            case 2 -> suspect.messages().call(To.HOST, letter, reply -> {}, why -> {});
            default -> suspect.messages().call(To.seat(how / 4 % 3), letter, reply -> {}, why -> {});
        }
    }

    private void run(int count) {
        for (int i = 0; i < count; i++) {
            double nowMs = ++frames * 1000.0 / GAME.ticksPerSecond();
            for (Client client : List.of(witness, suspect)) {
                if (client.state() == Session.State.PLAYING && client.seat() >= 0) {
                    fidget.play(client.world(), client.world().player(client.seat()), client.pad());
                }
                client.poll(nowMs);
            }
            // Whatever a client was sent ends up in its view.
            (victim == Victim.HOST ? witness : suspect).view();
            host.poll(nowMs);
        }
    }

    private void checkWitness() {
        int tick = witness.confirmedTick();
        for (int left = MAX_FRAMES; left > 0 && witness.confirmedTick() == tick; left--) {
            run(1);
        }
        if (witness.closure() != null || witness.confirmedTick() == tick || witness.read(Meter.DESYNCS) > 0) {
            throw new AssertionError("the witness was harmed: its closure is " + witness.closure() + ", it is at tick "
                    + witness.confirmedTick() + " of " + host.tick() + ", and its desyncs are "
                    + witness.read(Meter.DESYNCS));
        }
    }

    private Transport connect() {
        host.accept(victim == Victim.HOST ? meddler : meddler.wire.otherEnd());
        return victim == Victim.HOST ? meddler.wire.otherEnd() : meddler;
    }

    private void redial(Redial.Attempt attempt) {
        try {
            String ticket = host.resume(pass.token()).ticket();
            meddler = meddler.successor();
            attempt.connected(connect(), ticket);
        } catch (RefusedException e) {
            attempt.refused(e.reason().because(""));
        }
    }

    private static Client client(Transport transport, Pass pass) {
        Client client = new Client(GAME, transport, pass.ticket(), new SessionListener() {});
        answerCalls(client.messages());
        return client;
    }

    private static void answerCalls(Messages messages) {
        messages.on(GAME.letter, delivery -> {
            if (delivery.isCall()) {
                delivery.reply(delivery.data());
            }
        });
    }
}
