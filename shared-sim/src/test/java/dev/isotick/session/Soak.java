package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Brain;
import dev.isotick.game.Pad;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Dice;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;

/** One match of {@link SoakIT}. */
final class Soak extends MatchFixture {
    private static final List<String> LINKS = List.of(
            "rtt:20",
            "rtt:150,jitter:30,loss:5",
            "rtt:300,jitter:80,loss:15,dup:10,reorder:10",
            "rtt:600,loss:25,dup:25");

    int actions;
    int resumes;
    int visits;

    private final String label;
    private final Dice dice;
    private final List<Visitor> visitors = new ArrayList<>();

    Soak(Sync sync, int seed) {
        label = sync + ", seed " + seed;
        dice = Dice.seeded(seed);
        open(
                Settings.builder()
                        .sync(sync)
                        .set(Setting.SEATS, 4)
                        .set(Setting.COMPUTERS, 1)
                        .set(Setting.SPECTATORS, 1),
                seed);
    }

    void run(int seconds) {
        for (int second = 0; second < seconds; second++) {
            hostSignals.clear();
            if (dice.chance(1, 12)) {
                arrive();
            }
            for (Visitor visitor : List.copyOf(visitors)) {
                visitor.live();
            }
            if (dice.chance(1, 300)) {
                match.hostMachine().freeze(dice.between(1, 7));
            }
            match.run(1);
            visitors.forEach(Visitor::check);
            assertThat(host.closure()).as(label).isNull();
        }
    }

    /** Mends every link, lets the world rest, and makes the checks that need that. */
    void settle() {
        for (Visitor visitor : visitors) {
            visitor.player.playWith(null).pad().release();
            visitor.player.link().conditions().loss(Math.min(5, visitor.lossPercent));
            visitor.player.client().setHidden(false);
        }
        host.act(game.declareTruce.create());
        match.run(90);
        for (Visitor visitor : List.copyOf(visitors)) {
            if (visitor.isGone()) {
                continue;
            }
            visitor.check();
            assertThat(visitor.player.client().state()).as(label).isEqualTo(Session.State.PLAYING);
            assertThat(visitor.echoed).as("%s: messages", label).isEqualTo(visitor.messages);
            if (visitor.player.client().seat() >= 0) {
                assertThat(game.counted.get(onHost(visitor.player)))
                        .as("%s: actions", label)
                        .isEqualTo(visitor.sent);
            }
        }
        match.assertInSync();
    }

    private void arrive() {
        Pass pass = dice.chance(1, 5) ? host.reserveSpectator("s") : host.reserve("p");
        if (pass != null) {
            visits++;
            visitors.add(new Visitor(pass));
        }
    }

    private final class Visitor implements SessionListener, Brain {
        final TestPlayer player;
        final int lossPercent;
        final Brain fidget = new Fidget(game, dice.bits());
        int sent;
        int messages;
        int echoed;
        int troubleSeconds;
        int secondsCutSinceLost;

        Visitor(Pass pass) {
            Conditions conditions = Conditions.parse(LINKS.get(dice.below(LINKS.size())));
            lossPercent = conditions.lossPercent();
            player = match.connect(pass, conditions, this).playWith(this);
            player.machine().setFrameRate(dice.chance(1, 4) ? 25 : 60);
            player.machine().setClockRate(1 + dice.between(-10, 10) / 10_000.0);
            player.client()
                    .messages()
                    .on(
                            game.note,
                            delivery -> assertThat(delivery.data().get(game.number))
                                    .as(label)
                                    .isEqualTo(echoed++));
        }

        @Override
        public void play(World world, Player me, Pad pad) {
            fidget.play(world, me, pad);
            if (me.present()
                    && dice.chance(1, 30)
                    && pad.act(game.count.create().set(game.number, sent))) {
                sent++;
                actions++;
            }
            if (me.present()
                    && dice.chance(1, 60)
                    && player.client()
                            .messages()
                            .send(To.seat(me.seat()), game.note.create().set(game.number, messages))) {
                messages++;
            }
        }

        @Override
        public void resumed(boolean fromSnapshot) {
            resumes++;
        }

        @Override
        public void lost(Closure why) {
            secondsCutSinceLost = 0;
        }

        void live() {
            secondsCutSinceLost += player.link().conditions().lossPercent() == 100 ? 1 : 0;
            if (isGone() || --troubleSeconds > 0) {
                return;
            }
            player.link().conditions().loss(lossPercent);
            player.client().setHidden(false);
            player.client().view();
            int seconds = dice.chance(1, 6) ? dice.between(10, 50) : dice.between(1, 9);
            switch (dice.below(120)) {
                case 0 -> player.client().leave();
                case 1, 2 -> {
                    player.link().conditions().loss(100);
                    troubleSeconds = seconds;
                }
                case 3, 4 -> {
                    player.machine().freeze(seconds - 0.5);
                    troubleSeconds = seconds;
                }
                case 5 -> {
                    player.client().setHidden(true);
                    troubleSeconds = seconds;
                }
                case 6 -> player.client().disconnect();
                case 7 -> player.machine().jumpClock(dice.between(-100_000, 100_000));
                default -> {}
            }
        }

        /** Whatever happened, it must end in play or for one of the reasons that its troubles explain. */
        boolean isGone() {
            Closure closure = player.client().closure();
            if (closure != null) {
                // It gives up on the host after a minute, which only cuts that follow each other can fill.
                boolean unreachable = closure.reason() == CloseReason.LOST && secondsCutSinceLost >= 50;
                assertThat(unreachable
                                || closure.reason() == CloseReason.LEFT
                                || closure.reason() == CloseReason.GRACE_OVER)
                        .as("%s: %s, after %d s of cuts", label, closure, secondsCutSinceLost)
                        .isTrue();
                visitors.remove(this);
                match.remove(player);
            }
            return closure != null;
        }

        void check() {
            World world = player.client().world();
            assertThat(meter(player, Meter.DESYNCS) + meter(player, Meter.FAILED_PREDICTIONS))
                    .as(label)
                    .isZero();
            assertThat(game.ticksRun.get(host.world()))
                    .as("%s: the host skipped a tick", label)
                    .isEqualTo(host.tick());
            assertThat(host.world().players())
                    .allSatisfy(each ->
                            assertThat(game.miscounted.get(each)).as(label).isZero());
            if (host.settings().sync() != Sync.STATE) {
                assertThat(game.ticksRun.get(world))
                        .as("%s: a client skipped a tick", label)
                        .isEqualTo(world.tick());
            }
        }
    }
}
