package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Game;
import dev.isotick.game.Scope;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Fix;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EntityView;
import dev.isotick.view.View;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpectatorTest extends MatchFixture {
    @ParameterizedTest
    @EnumSource(Sync.class)
    void aSpectatorTakesNoSeatHasNoInputAndSeesTheMatch(Sync sync) {
        open(Settings.builder().sync(sync).set(Setting.SEATS, 1).set(Setting.SPECTATORS, 1), 1);
        TestPlayer player = settled(50);
        Journal journal = new Journal();
        TestPlayer spectator =
                match.watch("s", Conditions.parse("rtt:150,loss:5"), journal).playWith(new Fidget(game, 1));
        assertThat(host.reserveSpectator("one too many")).isNull();
        player.pad().set(game.move, 1, 0);
        player.pad().press(game.fire);
        match.run(1);
        player.pad().release();
        match.run(3);

        View view = spectator.client().view();
        assertThat(spectator.client().seat()).isEqualTo(-1);
        assertThat(view.me()).isNull();
        assertThat(view.players()).hasSize(1);
        assertThat(view.entities(game.square).get(0).x(game.pos)).isCloseTo(Fix.toDouble(hostX(player)), within(0.01));
        assertThat(journal.events).containsExactly("heard", "confirmed");
        assertThat(meter(spectator, Meter.ROLLBACKS)).isZero();
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aSpectatorIsNeverWaitedForAndResumesLikeAPlayer(Sync sync) {
        open(sync);
        settled(20).afterEachFrame(() -> assertThat(host.waitingFor()).isEmpty());
        TestPlayer spectator = match.watch("s", new Conditions(), new Journal());
        int tick = host.tick();
        spectator.machine().freeze(7);
        match.run(10);
        assertThat(host.tick() - tick).isCloseTo(600, within(1));
        assertThat(meter(spectator, Meter.RECONNECTS)).isEqualTo(1);
        assertThat(hostSignals).containsExactly("joined 0");
        match.assertInSync();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void inStateModeTheGameDecidesWhatSpectatorsSee(boolean declared) {
        Hands hands = new Hands(declared);
        match = new TestMatch(hands, 1);
        match.join("a", new Conditions());
        match.join("b", new Conditions());
        TestPlayer spectator = match.watch("s", new Conditions(), new Journal());
        match.run(1);
        List<EntityView> cards = spectator.client().view().entities(hands.card);
        assertThat(cards).extracting(EntityView::ownerSeat).isEqualTo(declared ? List.of(1) : List.of());
        assertThat(cards).allSatisfy(card -> assertThat(card.get(hands.face)).isZero());
    }

    @Test
    void aSpectatorWhoFollowsNobodyIsNotTakenForTheOwnerOfWhatNobodyOwns() {
        Hands hands = new Hands(true);
        match = new TestMatch(hands, 1);
        TestPlayer spectator = match.watch("s", new Conditions(), new Journal());
        match.run(1);
        assertThat(hands.card.count(match.host().world())).isEqualTo(1);
        assertThat(spectator.client().world().entityCount()).isZero();
    }

    @Test
    void offlineAGameForStateModeShowsOnlyItsScope() {
        Hands hands = new Hands(false);
        Offline offline = new Offline(hands, hands.settings(), Arrival.of("a"), 1, new Journal());
        offline.poll(0);
        assertThat(hands.card.count(offline.world())).isEqualTo(2);
        assertThat(offline.view().entities(hands.card))
                .extracting(EntityView::ownerSeat)
                .containsExactly(0);
    }

    private static final class Hands extends Game {
        final IntField face = integer("face").ownerOnly();
        final Prefab card = prefab("card", face);

        Hands(boolean declared) {
            super("hands");
            setDefaults(Settings.builder().sync(Sync.STATE));
            setScope(Scope.everything().where((world, viewer, entity) -> false));
            onStart(card::spawn);
            onJoin((world, player) -> face.set(world, card.spawn(world, player), 7));
            if (declared) {
                setSpectatorView(world -> world.player(1).present() ? world.player(1) : world.nobody());
            }
        }
    }
}
