package dev.isotick.games.frontier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Pad;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.session.Host;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.space.Hits;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EntityView;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrontierTest {
    private final Frontier game = new Frontier();

    @Test
    void aBigWorldSleepsExceptNearItsRangersAndTheComputersGather() {
        TestMatch match = new TestMatch(game, 1);
        World world = match.host().world();
        assertThat(match.host().settings().sync()).isEqualTo(Sync.STATE);
        assertThat(world.entityCount()).isGreaterThanOrEqualTo(100_000);

        Player idler = world.player(match.join("Ada", new Conditions()).client().seat());
        match.run(20);
        assertThat(world.entityCount()).isGreaterThanOrEqualTo(100_000);
        assertThat(game.beast.count(world)).isBetween(5, 200);
        assertThat(world.players().stream().filter(Player::computer))
                .hasSize(4)
                .allSatisfy(computer -> assertThat(glow(computer)).isPositive());
        assertThat(game.hurtAt.get(world, game.ownSatchel.get(idler))).isZero();
    }

    @Test
    void twoPlayersOnABadLinkSeeEachOtherMoveAndHoldLittle() {
        TestMatch match = new TestMatch(game, 2);
        TestPlayer ada = match.join("Ada", Conditions.parse("rtt:150,jitter:30,loss:5"));
        TestPlayer bea = match.join("Bea", Conditions.parse("rtt:150,jitter:30,loss:5"));
        match.runUntil("each sees the other", 3, () -> drawn(ada, bea) != null && drawn(bea, ada) != null);

        ada.pad().set(game.move, 1, 0);
        bea.pad().set(game.move, 1, 0);
        match.runUntil(
                "each sees the other well along the trail",
                5,
                () -> drawn(ada, bea).x(game.pos) > 14 && drawn(bea, ada).x(game.pos) > 14);
        for (TestPlayer player : List.of(ada, bea)) {
            assertThat(player.client().world().entityCount()).isBetween(10, 1999);
            assertThat(player.client().view().entities(game.satchel)).hasSize(6);
        }
    }

    @Test
    void aWalkerWhoGathersFiresAndBrushesPinesCausesNoReplays() {
        TestMatch match = withoutComputers(3);
        TestPlayer ada = match.join("Ada", Conditions.parse("rtt:100"));
        match.run(1);
        ada.pad().set(game.fire, true);
        for (int leg = 0; leg < 24; leg++) {
            ada.pad().set(game.move, Vec2.polar(Angle.degrees(15 * leg), Fix.ONE));
            match.run(0.5);
        }
        assertThat(glow(onHost(match, ada))).isPositive();
        assertThat(ada.client().read(Meter.ROLLBACKS)).isZero();
        assertThat(ada.client().read(Meter.FAILED_PREDICTIONS)).isZero();
    }

    @Test
    void aShotAtWhereARunningHareIsDrawnHitsItAt200Ms() {
        TestMatch match = withoutComputers(4);
        World world = match.host().world();
        TestPlayer ada = match.join("Ada", Conditions.parse("rtt:200"));
        Player shooter = onHost(match, ada);
        // A second ranger chases the hares, so that one runs across the line of fire.
        TestPlayer bea = match.join("Bea", new Conditions());
        bea.playWith(this::chaseHares);
        match.run(1);
        match.runUntil("a hare runs across her sights", 60, () -> crossingHare(ada, world) != null);

        EntityView hare = crossingHare(ada, world);
        int id = hare.id();
        ada.pad().set(game.aim, place(hare).minus(place(shooter)).normalised());
        ada.pad().press(game.fire);
        match.runUntil("the hare is hit", 0.5, () -> !world.exists(id));
        assertThat(game.ember.count(world)).isOne();
    }

    @Test
    void whatIsInScopeButBeyondTheLanternIsNotInTheClientsWorld() {
        TestMatch match = withoutComputers(5);
        TestPlayer ada = match.join("Ada", new Conditions());
        match.run(1);
        World world = match.host().world();
        Vec2 eye = place(onHost(match, ada));
        List<Boolean> held = new ArrayList<>();
        try (Hits hits = game.ground.circle(world, eye.x(), eye.y(), Fix.of(Frontier.SCOPE_RADIUS))) {
            for (int i = 0; i < hits.size(); i++) {
                boolean lit = game.pos.get(world, hits.get(i)).distance(eye) < Fix.of(Lantern.range(0) + Fog.MARGIN);
                assertThat(ada.client().world().exists(hits.get(i))).isEqualTo(lit);
                held.add(lit);
            }
        }
        assertThat(held).contains(true, false);
    }

    @Test
    void aThicketKeepsARangerOutOfOthersWorldsUntilSheFires() {
        TestMatch match = withoutComputers(6);
        TestPlayer ada = match.join("Ada", new Conditions());
        TestPlayer bea = match.join("Bea", new Conditions());
        int hider = game.ownRanger.get(onHost(match, bea));
        World adas = ada.client().world();
        match.runUntil("Ada holds Bea", 1, () -> adas.exists(hider));

        Vec2 thicket = nearestThicket();
        assertThat(thicket.distance(place(onHost(match, ada)))).isLessThan(Fix.of(Frontier.SCOPE_RADIUS - 2));
        walk(match, bea, thicket);
        assertThat(adas.exists(hider)).isFalse();

        bea.pad().press(game.fire);
        match.runUntil("the shot gives her away", 0.5, () -> adas.exists(hider));
        match.runUntil("she is hidden again", 2, () -> !adas.exists(hider));
    }

    @Test
    void aGlowcapScoresOnceAndIsGoneUntilItGrowsBack() {
        TestMatch match = withoutComputers(7);
        World world = match.host().world();
        TestPlayer ada = match.join("Ada", new Conditions());
        match.run(0.5);
        int cap = game.glowcap.first(ada.client().world());
        walk(match, ada, game.pos.get(world, cap));
        int score = glow(onHost(match, ada));
        match.run(1);
        assertThat(ada.client().view().mine(game.satchel).get(game.glow))
                .isPositive()
                .isEqualTo(score);
        assertThat(ada.client().world().exists(cap)).isFalse();

        match.runUntil("it grows back and is picked again", 30, () -> glow(onHost(match, ada)) > score);
    }

    @Test
    void aRangerIsSafeInTheCampAndOutsideItFallsDropsHalfAndComesBack() {
        TestMatch match = withoutComputers(8);
        World world = match.host().world();
        TestPlayer ada = match.join("Ada", new Conditions());
        TestPlayer bea = match.join("Bea", new Conditions());
        Player hunter = onHost(match, ada);
        Player victim = onHost(match, bea);
        walk(match, ada, new Vec2(Fix.of(7), 0));
        walk(match, bea, new Vec2(Fix.of(4), 0));
        ada.pad().set(game.aim, place(victim).minus(place(hunter)).normalised());
        ada.pad().set(game.fire, true);
        match.run(1);
        assertThat(game.hurtAt.get(world, game.ownSatchel.get(victim))).isZero();
        ada.pad().release();

        bea.playWith(game.newBrain(8));
        match.runUntil("Bea has something to lose", 30, () -> glow(victim) >= 4);
        bea.playWith(null).pad().release();
        walk(match, bea, new Vec2(Fix.of(11), 0));
        int carried = glow(victim);
        int lying = glowLying(world);
        ada.pad().set(game.aim, place(victim).minus(place(hunter)).normalised());
        ada.pad().set(game.fire, true);
        match.runUntil("she falls", 5, () -> game.respawnAt.get(victim) != 0);
        ada.pad().release();
        assertThat(glow(victim)).isEqualTo(carried - carried / 2);
        assertThat(glowLying(world) - lying).isEqualTo(carried / 2);

        match.runUntil("her view loses her", 1, () -> bea.client().view().mine(game.ranger) == null);
        match.runUntil("she is back", 5, () -> bea.client().view().mine(game.ranger) != null);
        assertThat(Land.inCamp(place(victim))).isTrue();
        assertThat(game.health.get(world, game.ownSatchel.get(victim))).isEqualTo(Frontier.MAX_HEALTH);
    }

    @Test
    void aWolfHuntsDownARangerWhoStandsInTheWild() {
        TestMatch match = withoutComputers(9);
        World world = match.host().world();
        TestPlayer ada = match.join("Ada", new Conditions());
        Player player = onHost(match, ada);
        ada.pad().set(game.move, 1, 0);
        match.runUntil("she is bitten", 60, () -> game.hurtAt.get(world, game.ownSatchel.get(player)) != 0);
        ada.pad().release();
        match.runUntil("she falls", 10, () -> game.respawnAt.get(player) != 0);
        assertThat(game.attacker.get(world, game.ownSatchel.get(player))).isEqualTo(-1);
    }

    @Test
    void sixtyFourPlayersFitAndALeaverTakesTheirSatchel() {
        TestMatch match = new TestMatch(game, 10);
        World world = match.host().world();
        List<TestPlayer> players = new ArrayList<>();
        for (int i = 0; i < Frontier.SEATS; i++) {
            players.add(match.connect("p" + i, new Conditions(), new SessionListener() {})
                    .playWith(new Fidget(game, i)));
        }
        match.runUntil(
                "all are playing",
                5,
                () -> players.stream().allMatch(player -> player.client().state() == Session.State.PLAYING));
        match.run(1);
        assertThat(world.players()).hasSize(64).noneMatch(Player::computer);
        assertThat(players).allSatisfy(player -> {
            assertThat(game.satchel.count(player.client().world())).isEqualTo(64);
            assertThat(player.client().world().entityCount()).isLessThan(2000);
        });

        int satchel = game.ownSatchel.get(onHost(match, players.get(0)));
        players.get(0).client().leave();
        match.runUntil("the satchel is gone", 1, () -> !world.exists(satchel));
    }

    private TestMatch withoutComputers(int seed) {
        Settings settings =
                game.settings().toBuilder().set(Setting.COMPUTERS, 0).build();
        return new TestMatch(Host.builder(game).settings(settings), seed);
    }

    private void walk(TestMatch match, TestPlayer player, Vec2 goal) {
        player.playWith(
                (world, me, pad) -> pad.set(game.move, goal.minus(place(me)).normalised()));
        match.runUntil("the walk ends", 15, () -> place(onHost(match, player)).distance(goal) < Fix.HALF);
        player.playWith(null).pad().release();
        match.run(0.5);
    }

    private void chaseHares(World world, Player me, Pad pad) {
        Vec2 nearest = new Vec2(Fix.of(10), 0);
        int best = Fix.MAX;
        for (int beast = game.beast.first(world); beast != World.NONE; beast = game.beast.next(world, beast)) {
            Vec2 place = game.pos.get(world, beast);
            if (place.length() < best) {
                best = place.length();
                nearest = place;
            }
        }
        // From the far side, which drives it toward the camp and then round it.
        pad.set(
                game.move,
                nearest.plus(nearest.normalised().times(Fix.of(2)))
                        .minus(place(me))
                        .normalised());
    }

    /** Returns a hare with a clear shot at where it is drawn, although it has since left that line of fire. */
    private EntityView crossingHare(TestPlayer player, World host) {
        Vec2 from = place(host.player(player.client().seat()));
        for (EntityView beast : player.client().view().entities(game.beast)) {
            Vec2 drawn = place(beast).minus(from);
            int aside = drawn.normalised().cross(game.pos.get(host, beast.id()).minus(from));
            if (beast.get(game.species) == Species.HARE
                    && host.exists(beast.id())
                    && Math.abs(aside) > Species.HARE.radius
                    && Land.clearShot(from, drawn.angle(), Fix.of(Frontier.RIFLE_RANGE)) > drawn.length()) {
                return beast;
            }
        }
        return null;
    }

    private static Vec2 nearestThicket() {
        Vec2 nearest = new Vec2(Fix.of(Land.EDGE), 0);
        for (int column = -6; column < 6; column++) {
            for (int row = -6; row < 6; row++) {
                if (Land.growth(column, row) == Land.Growth.THICKET
                        && Land.centre(column, row).length() < nearest.length()) {
                    nearest = Land.centre(column, row);
                }
            }
        }
        return nearest;
    }

    private EntityView drawn(TestPlayer viewer, TestPlayer other) {
        return viewer.client().view().entities(game.ranger).stream()
                .filter(ranger -> ranger.ownerSeat() == other.client().seat())
                .findAny()
                .orElse(null);
    }

    private static Player onHost(TestMatch match, TestPlayer player) {
        return match.host().world().player(player.client().seat());
    }

    private Vec2 place(Player player) {
        return game.pos.get(player.world(), game.ownRanger.get(player));
    }

    private Vec2 place(EntityView entity) {
        return new Vec2((int) (entity.x(game.pos) * Fix.ONE), (int) (entity.y(game.pos) * Fix.ONE));
    }

    private int glow(Player player) {
        return game.glow.get(player.world(), game.ownSatchel.get(player));
    }

    private int glowLying(World world) {
        int sum = 0;
        for (int ember = game.ember.first(world); ember != World.NONE; ember = game.ember.next(world, ember)) {
            sum += game.worth.get(world, ember);
        }
        return sum;
    }
}
