package dev.isotick.games.bluff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Setting;
import dev.isotick.internal.rules.Step;
import dev.isotick.session.Client;
import dev.isotick.session.Host;
import dev.isotick.session.Pass;
import dev.isotick.session.RefusedException;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.Closure;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.Transport;
import dev.isotick.view.EventView;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays one script on many shuffles. Where two gave seat 0 the same hand, and the same card is shown, all the rest is
 * hidden from that seat: so it must receive the same bytes at the same times, and so must a spectator.
 */
class SecrecyTest {
    private static final int DEALT_FRAME = 59;
    private static final int LAST_FRAME = 1300;

    /** Pairs of shuffles that look alike from seat 0. */
    private static final List<int[]> TWINS = twins(8);

    @Test
    void noHiddenCardChangesAByteThatAPlayerOrASpectatorReceives() {
        for (int[] twins : TWINS) {
            Sitting one = new Sitting(twins[0], (game, world) -> {}).playTo(LAST_FRAME);
            Sitting other = new Sitting(twins[1], (game, world) -> {}).playTo(LAST_FRAME);

            assertThat(one.hidden).isNotEqualTo(other.hidden);
            assertThat(one.heard)
                    .contains("There is no claim to call yet.", "It is not your turn.", "laid", "called", "ended");
            assertThat(one.packets.keySet()).contains("seat 0", "seat 0 after a reload", "spectator");
            for (String who : List.of("seat 0", "seat 0 after a reload", "spectator")) {
                assertThat(one.packets.get(who))
                        .as("what %s receives with the shuffles %s", who, Arrays.toString(twins))
                        .isNotEmpty()
                        .isEqualTo(other.packets.get(who));
            }
            assertThat(one.packets.get("seat 1"))
                    .as("what seat 1, whose own hand differs, receives")
                    .isNotEqualTo(other.packets.get("seat 1"));
        }
    }

    @Test
    void untilACallASpectatorReceivesTheSameWhateverTheShuffle() {
        Set<List<String>> seen = new HashSet<>();
        for (int shuffle = 0; shuffle < 20; shuffle++) {
            seen.add(new Sitting(shuffle, (game, world) -> {})
                    .playTo(479)
                    .packets
                    .get("spectator"));
        }
        assertThat(seen).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"deck", "hand", "claim", "event"})
    void theComparisonCatchesRulesThatLeak(String leak) {
        BiConsumer<Bluff, World> leaky = (game, world) -> {
            if (game.claimed.get(world) == 3) {
                switch (leak) {
                    case "deck" -> game.winner.set(world, game.deck.get(world, 0));
                    case "hand" -> game.winner.set(world, game.hand.get(world.player(1), 0));
                    case "claim" -> game.winner.set(world, game.claim.get(world, 0));
                    default -> (game.deck.get(world, 0) % 2 == 0 ? game.laid : game.dealt).emit(world);
                }
            }
        };
        for (String who : List.of("seat 0", "seat 0 after a reload", "spectator")) {
            assertThat(TWINS)
                    .as(who)
                    .anyMatch(twins -> !new Sitting(twins[0], leaky)
                            .playTo(300)
                            .packets
                            .get(who)
                            .equals(new Sitting(twins[1], leaky)
                                    .playTo(300)
                                    .packets
                                    .get(who)));
        }
    }

    private static List<int[]> twins(int count) {
        Map<List<Integer>, Integer> firstWith = new HashMap<>();
        List<int[]> twins = new ArrayList<>();
        for (int shuffle = 0; twins.size() < count; shuffle++) {
            Integer earlier =
                    firstWith.put(new Sitting(shuffle, (game, world) -> {}).playTo(DEALT_FRAME).known, shuffle);
            if (earlier != null) {
                twins.add(new int[] {earlier, shuffle});
            }
        }
        return twins;
    }

    /** Three players and a spectator, from the lobby to the room's end. Only the secret dice differ between two. */
    private static final class Sitting implements SessionListener {
        final Map<String, List<String>> packets = new HashMap<>();
        final List<String> heard = new ArrayList<>();

        /** Seat 0's hand, and the card that will be shown. */
        final List<Integer> known = new ArrayList<>();

        final List<Integer> hidden = new ArrayList<>();

        private final Bluff game = new Bluff();
        private final List<Client> clients = new ArrayList<>();
        private final Host host;
        private final String token;

        Sitting(int shuffle, BiConsumer<Bluff, World> extraRule) {
            Step extra = new Step("extra", world -> {
                for (int draw = 0; world.tick() == 1 && draw < 100 * shuffle; draw++) {
                    world.secret().bits();
                }
                extraRule.accept(game, world);
            });
            extra.hostOnly = true;
            game.rulebook().steps.add(extra);
            host = Host.builder(game)
                    .settings(game.settings().toBuilder()
                            .set(Setting.COMPUTERS, 0)
                            .build())
                    .options(game.options().set(game.startingLives, 1).set(game.turnSeconds, 5))
                    .seed(1)
                    .build();
            Pass first = host.reserve("Ada");
            token = first.token();
            clients.add(connect("seat 0", first, this));
            clients.add(connect("seat 1", host.reserve("Bo"), new SessionListener() {}));
            clients.add(connect("seat 2", host.reserve("Cy"), new SessionListener() {}));
            clients.add(connect("spectator", host.reserveSpectator("Di"), new SessionListener() {}));
        }

        Sitting playTo(int lastFrame) {
            for (int frame = 0; frame <= lastFrame; frame++) {
                script(frame);
                double nowMs = frame * 1000.0 / 60;
                host.poll(nowMs);
                clients.forEach(client -> client.poll(nowMs));
            }
            return this;
        }

        @Override
        public void refused(String name, String reason) {
            heard.add(reason);
        }

        @Override
        public void heard(EventView event) {
            heard.add(event.is(game.laid) ? "laid" : event.is(game.called) ? "called" : "other");
        }

        @Override
        public void closed(Closure why) {
            heard.add(why.reason().id());
        }

        /** Seat 2 lets its time run out, which lays its first card, and seat 0 calls that. */
        private void script(int frame) {
            switch (frame) {
                case 20 -> clients.subList(0, 3).forEach(client -> client.pad().act(game.ready.create()));
                case DEALT_FRAME -> noteTheDeal(host.world());
                case 60, 480 -> clients.get(0).pad().act(game.call.create());
                case 90, 220 -> clients.get(0).pad().act(game.lay.create().set(game.places, 0b1));
                case 120 -> clients.get(1).pad().act(game.lay.create().set(game.places, 0b10101));
                case 180 -> reload();
                case 540 -> clients.get(1).leave();
                default -> {}
            }
        }

        private void noteTheDeal(World world) {
            for (int seat = 0; seat < 3; seat++) {
                for (int place = 0; place < Bluff.HAND; place++) {
                    (seat == 0 || (seat == 2 && place == 0) ? known : hidden)
                            .add(game.hand.get(world.player(seat), place));
                }
            }
        }

        private void reload() {
            try {
                clients.set(0, connect("seat 0 after a reload", host.resume(token), this));
            } catch (RefusedException e) {
                throw new AssertionError(e);
            }
        }

        private Client connect(String who, Pass pass, SessionListener listener) {
            InProcessTransport wire = new InProcessTransport();
            host.accept(wire.otherEnd());
            packets.put(who, new ArrayList<>());
            return new Client(game, new Tap(wire, packets.get(who)), pass.ticket(), listener);
        }
    }

    /** Writes down every packet that comes in, and when. */
    private static final class Tap extends Transport {
        private final Transport inner;
        private final List<String> packets;

        Tap(Transport inner, List<String> packets) {
            this.inner = inner;
            this.packets = packets;
        }

        @Override
        public String name() {
            return inner.name();
        }

        @Override
        public boolean reliable() {
            return inner.reliable();
        }

        @Override
        public void close(Closure closure) {
            inner.close(closure);
        }

        @Override
        public Closure closure() {
            return inner.closure();
        }

        @Override
        protected boolean write(byte[] packet, int length, double nowMs) {
            return inner.send(packet, length, nowMs);
        }

        @Override
        protected byte[] read(double nowMs) {
            byte[] packet = inner.receive(nowMs);
            if (packet != null) {
                packets.add(nowMs + " " + HexFormat.of().formatHex(packet));
            }
            return packet;
        }
    }
}
