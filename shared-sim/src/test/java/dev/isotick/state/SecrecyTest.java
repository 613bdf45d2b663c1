package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Detail;
import dev.isotick.game.Setting;
import dev.isotick.math.Fix;
import dev.isotick.session.Client;
import dev.isotick.session.Host;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.SimulatedLink;
import dev.isotick.view.EventView;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecrecyTest extends MeadowFixture {
    /** What a run changes on every tick. */
    enum Change {
        NOTHING,
        HOST_ONLY_FIELDS,
        OTHERS_OWNER_ONLY_FIELDS,
        A_FAR_ENTITY,
        A_FILTERED_ENTITY,
        EVENTS_OUT_OF_SCOPE,
        A_SHOWN_FIELD,
        OWN_OWNER_ONLY_FIELD
    }

    @ParameterizedTest(name = "{0} B/s over {1}")
    @CsvSource(
            delimiter = ';',
            value = {"64000;rtt:50", "1000;rtt:120,loss:10,reorder:5"})
    void whatIsHiddenChangesNoByte(int budget, String conditions) {
        List<String> plain = received(Change.NOTHING, budget, conditions);
        assertThat(plain).hasSizeGreaterThan(50);
        for (Change change : Change.values()) {
            assertThat(received(change, budget, conditions).equals(plain))
                    .as("the same bytes with %s", change)
                    .isEqualTo(change != Change.A_SHOWN_FIELD && change != Change.OWN_OWNER_ONLY_FIELD);
        }
    }

    @Test
    void eventsObeyScopeAndAudiences() {
        open();
        List<String> owner = new ArrayList<>();
        List<String> other = new ArrayList<>();
        settled("rtt:100,loss:10", noting(owner));
        settled("rtt:100,loss:10", noting(other));
        int near = critter(5, 0, 0);
        int far = critter(100, 0, 0);
        int cloaked = critter(5, 0, 0);
        once(world -> {
            game.cloaked.set(world, cloaked, true);
            world.setOwner(near, world.player(0));
        });
        match.run(1);
        once(world -> {
            game.rustle.emit(world, near).set(game.number, 1).set(game.ammo, 7).set(game.secret, 9);
            game.rustle.emit(world, far).set(game.number, 2);
            game.rustle.emit(world, cloaked).set(game.number, 3);
            game.rustle
                    .emit(world)
                    .set(game.number, 4)
                    .set(game.pos, Fix.of(5), 0)
                    .set(game.ammo, 7);
            game.rustle.emit(world).set(game.number, 5).set(game.pos, Fix.of(100), 0);
        });
        match.run(2);

        assertThat(owner).containsExactly("1 ammo 7 secret 0", "4 ammo 0 secret 0");
        assertThat(other).containsExactly("1 ammo 0 secret 0", "4 ammo 0 secret 0");
    }

    @Test
    void aSharedSystemMayNotUseSecrets() {
        open();
        TestPlayer player = settled("");
        once(world -> game.deck.set(world, world.secret().bits()));
        match.run(1);
        assertThat(game.deck.get(host.world())).isNotZero();
        assertThat(game.deck.get(player.client().world())).isZero();

        game.shared = world -> world.secret().bits();
        match.run(1);
        assertThat(host.closure().detail()).contains("'shared'", "hostOnly()");
    }

    private SessionListener noting(List<String> heard) {
        return new SessionListener() {
            @Override
            public void heard(EventView event) {
                heard.add(
                        event.get(game.number) + " ammo " + event.get(game.ammo) + " secret " + event.get(game.secret));
            }
        };
    }

    /** Returns every packet that seat 0 receives in a busy match of two. */
    private static List<String> received(Change change, int budget, String conditions) {
        Meadow game = new Meadow(Detail.MEDIUM);
        game.at(1, world -> {
            game.put(world, game.chest, 3, 3);
            game.put(world, game.chest, 46, 0);
            game.cloaked.set(world, game.put(world, game.chest, 4, 4), true);
            for (int i = 0; i < 60; i++) {
                game.vel.set(
                        world,
                        game.put(world, game.critter, i - 30, i % 7),
                        world.random().bits() >> 19,
                        999);
            }
        });
        game.script = world -> apply(change, game, world);
        Host host = Host.builder(game)
                .settings(state().set(Setting.BUDGET_BYTES_PER_SECOND, budget).build())
                .seed(1)
                .build();
        List<Tap> taps = new ArrayList<>();
        List<Client> clients = new ArrayList<>();
        for (int seat = 0; seat < 2; seat++) {
            InProcessTransport wire = new InProcessTransport();
            host.accept(wire.otherEnd());
            taps.add(new Tap(new SimulatedLink(wire, Conditions.parse(conditions), seat)));
            clients.add(new Client(game, taps.get(seat), host.reserve("p").ticket(), new SessionListener() {}));
        }
        for (int frame = 0; frame < 300; frame++) {
            double nowMs = frame * 1000.0 / 60;
            host.poll(nowMs);
            clients.forEach(client -> client.poll(nowMs));
        }
        assertThat(clients).allMatch(client -> client.state() == Session.State.PLAYING);
        return taps.get(0).packets;
    }

    private static void apply(Change change, Meadow game, World world) {
        int noise = world.random(game.chest.first(world)).bits();
        List<Integer> chests = all(world, game.chest);
        switch (change) {
            case NOTHING -> {}
            case HOST_ONLY_FIELDS -> {
                game.deck.set(world, world.secret().bits());
                for (Prefab prefab : List.of(game.hero, game.critter, game.chest)) {
                    prefab.forEach(world, (w, e) -> game.secret.set(w, e, noise));
                }
            }
            case OTHERS_OWNER_ONLY_FIELDS -> {
                game.hand.set(world.player(1), noise);
                game.ammo.set(world, game.hero.ownedBy(world.player(1)), noise);
                game.ammo.set(world, chests.get(0), noise);
            }
            case A_FAR_ENTITY -> {
                game.pos.set(world, chests.get(1), Fix.of(41) + (noise >>> 10), noise >> 10);
                game.label.set(world, chests.get(1), "n" + noise);
            }
            case A_FILTERED_ENTITY -> {
                game.pos.set(world, chests.get(2), noise >> 9, 0);
                game.label.set(world, chests.get(2), "n" + noise);
            }
            case EVENTS_OUT_OF_SCOPE -> {
                game.rustle.emit(world, chests.get(1));
                game.rustle.emit(world, chests.get(2));
            }
            case A_SHOWN_FIELD -> game.number.set(world, chests.get(0), noise);
            case OWN_OWNER_ONLY_FIELD -> game.hand.set(world.player(0), noise);
        }
    }
}
