package dev.isotick.games.skirmish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.session.Host;
import dev.isotick.session.Meter;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkirmishTest {
    private static final int OPENING_SECONDS = Leaders.OPENING_TICKS / Skirmish.TICKS_PER_SECOND;

    private Skirmish game = new Skirmish();
    private TestMatch match;
    private World world;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void twoThousandUnitsAreSharedEvenlyAmongThePeopleAndALoneOneGetsAComputer(int people) {
        open(1, 1);
        for (int i = 0; i < people; i++) {
            join("p" + i);
        }
        int armies = Math.max(2, people);
        assertThat(game.unit.count(world)).isEqualTo(2000);
        assertThat(game.army.count(world)).isEqualTo(armies);
        for (int side = 0; side < armies; side++) {
            assertThat(unitsOf(side).length).isBetween(2000 / armies, (2000 + armies - 1) / armies);
            assertThat(leaderOf(side).present()).isTrue();
            assertThat(leaderOf(side).computer()).isEqualTo(side >= people);
        }

        Map<Integer, Vec2> camps = positions();
        match.run(1);
        assertThat(positions()).as("no army starts in sight of another").isEqualTo(camps);
    }

    @Test
    void anOrderMovesExactlyTheListedUnits() {
        open(0, 2);
        TestPlayer ada = join("Ada");
        int[] own = unitsOf(0);
        int[] listed = IntStream.range(0, own.length / 7).map(i -> own[7 * i]).toArray();
        Map<Integer, Vec2> before = positions();
        Vec2 target = new Vec2(Fix.of(-8), Fix.of(9));

        ada.pad().act(game.orderFor(listed, target));
        match.run(20);

        // Others may be jostled on the way, and then step back.
        assertThat(before.keySet().stream().filter(unit -> distance(unit, before.get(unit)) > Fix.HALF))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.of(listed).boxed().toList());
        // They stand in 11 ranks of 14, whose corners are under 7 paces from the middle.
        assertThat(IntStream.of(listed)).allMatch(unit -> distance(unit, target) < Fix.of(7));
    }

    @Test
    void anOrderThatListsAnothersUnitOrOneUnitTwiceIsRefusedWhole() {
        open(0, 3);
        List<String> refusals = new ArrayList<>();
        TestPlayer ada = match.join("Ada", new Conditions(), new SessionListener() {
            @Override
            public void refused(String action, String reason) {
                refusals.add(reason);
            }
        });
        join("Bob");
        Map<Integer, Vec2> before = positions();

        ada.pad().act(game.orderFor(new int[] {unitsOf(0)[0], unitsOf(1)[0]}, Vec2.ZERO));
        ada.pad().act(game.orderFor(new int[] {unitsOf(0)[0], unitsOf(0)[0]}, Vec2.ZERO));
        ada.afterEachFrame(() -> ada.client().view());
        match.run(1);

        assertThat(refusals)
                .containsExactly("Those are not your units", "An order must list each unit once, by ascending id");
        assertThat(before)
                .allSatisfy(
                        (unit, place) -> assertThat(game.pos.get(world, unit)).isEqualTo(place));
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void anOrderPassesOverIdsThatNameNoUnitAndStopsAtTheEdge(Sync sync) {
        game = new Skirmish(200);
        open(Settings.builder().sync(sync), 4);
        TestPlayer ada = join("Ada");
        int unit = unitsOf(0)[0];

        ada.pad().act(game.orderFor(new int[0], Vec2.ZERO));
        ada.pad().act(game.orderFor(new int[] {-5, game.flag.first(world), unit, Fix.MAX}, new Vec2(Fix.MIN, Fix.MAX)));
        match.run(12);

        assertThat(distance(unit, new Vec2(-Soldiers.EDGE_X, Soldiers.EDGE_Y))).isLessThan(Fix.HALF);
    }

    @Test
    void theComputerBeatsAnIdlePlayerAndThenANewBattleStarts() {
        open(1, 5);
        TestPlayer idle = join("Ada");
        // A hidden tab does not simulate, which keeps this long test quick.
        idle.client().setHidden(true);

        match.runUntil("the battle ends", 200, () -> game.phase.get(world) == Skirmish.Phase.RESULTS);
        assertThat(leaderOf(game.winner.get(world)).computer()).isTrue();

        match.runUntil("the next begins", 9, () -> game.battle.get(world) == 2);
        assertThat(game.phase.get(world)).isEqualTo(Skirmish.Phase.FIGHT);
        for (int side = 0; side < 2; side++) {
            assertThat(unitsOf(side)).hasSize(1000);
            assertThat(game.score.get(world, game.armyOf(world, side))).isZero();
            assertThat(leaderOf(side).present()).isTrue();
        }
    }

    @Test
    void midBattleASecondPersonRelievesTheComputerAThirdLandsAndALeaversArmyFightsOn() {
        game = new Skirmish(400);
        open(1, 6);
        join("Ada");
        match.run(OPENING_SECONDS + 1);
        int began = game.began.get(world);
        int[] computers = unitsOf(1);

        TestPlayer bob = join("Bob");
        assertThat(leaderOf(1).name()).isEqualTo("Bob");
        assertThat(unitsOf(1)).isEqualTo(computers);

        TestPlayer cy = join("Cy");
        assertThat(leaderOf(2).name()).isEqualTo("Cy");
        assertThat(unitsOf(2)).hasSize(400 / 3);
        assertThat(game.score.get(world, game.armyOf(world, 2))).isGreaterThanOrEqualTo(OPENING_SECONDS);

        bob.client().leave();
        match.runUntil("the computer takes over", 1, () -> leaderOf(1).computer());
        assertThat(unitsOf(1)).isEqualTo(computers);

        cy.client().leave();
        match.runUntil("Cy has gone", 1, () -> !leaderOf(2).present());
        assertThat(unitsOf(2)).hasSize(400 / 3);
        assertThat(game.began.get(world)).isEqualTo(began);
        match.run(2);
        match.assertInSync();
    }

    @Test
    void whoeverTakesOverARoutedArmyGetsFreshTroops() {
        game = new Skirmish(300);
        open(0, 9);
        TestPlayer ada = join("Ada");
        join("Bob");
        TestPlayer cy = join("Cy");
        Vec2 camp = new Vec2(0, Fix.of(-20));
        // Cy throws half an army at Bob's whole one, and meets Ada's with what is left.
        cy.pad().act(game.orderFor(Arrays.copyOf(unitsOf(2), 50), new Vec2(Fix.of(33), Fix.of(16))));
        ada.pad().act(game.orderFor(unitsOf(0), camp));
        match.runUntil("Cy's army is routed", 60, () -> game.isRouted(world, game.armyOf(world, 2)));
        cy.client().leave();
        match.runUntil("Cy has gone", 1, () -> !leaderOf(2).present());
        int others = unitsOf(0).length + unitsOf(1).length;

        join("Di");

        assertThat(leaderOf(2).name()).isEqualTo("Di");
        assertThat(unitsOf(2).length).isCloseTo(others / 2, within(5));
    }

    @Test
    void clientsOnABadLinkStayInSyncThroughAFight() {
        open(0, 7);
        List<TestPlayer> players = new ArrayList<>();
        for (String name : List.of("Ada", "Bob")) {
            players.add(match.join(name, Conditions.parse("rtt:150,jitter:30,loss:5")));
        }
        match.run(1);
        for (int side = 0; side < 2; side++) {
            players.get(side).pad().act(game.orderFor(unitsOf(side), Vec2.ZERO));
        }
        match.runUntil("many have fallen", 30, () -> game.unit.count(world) < 1800);
        players.get(0).playWith(game.newBrain(1));
        players.get(1).playWith(game.newBrain(2));
        match.run(6);

        match.assertInSync();
        assertThat(players)
                .allSatisfy(player -> assertThat(player.client().read(Meter.DESYNCS)
                                + player.client().read(Meter.FAILED_PREDICTIONS))
                        .isZero());
    }

    @Test
    void twoThousandUnitsCostNoMoreBytesThanTwoHundredGivenTheSameOrders() {
        double few = bytesPerSecondDown(200);
        double many = bytesPerSecondDown(2000);
        assertThat(few).isPositive();
        assertThat(many).isCloseTo(few, within(few / 10));
    }

    @Test
    void aNumberOfUnitsThatCannotWorkIsRefused() {
        assertThatThrownBy(() -> new Skirmish(2001)).hasMessage("a skirmish has 20 to 2000 units, not 2001");
    }

    /** Each player orders sixty units to the middle and back, once a second. */
    private double bytesPerSecondDown(int units) {
        game = new Skirmish(units);
        open(0, 8);
        List<TestPlayer> players = List.of(join("Ada"), join("Bob"));
        match.run(2);
        int[][] squads = {Arrays.copyOf(unitsOf(0), 60), Arrays.copyOf(unitsOf(1), 60)};
        Map<Integer, Vec2> start = positions();
        double before = players.get(0).client().read(Meter.BYTES_IN);
        int seconds = 10;
        for (int second = 0; second < seconds; second++) {
            for (int side = 0; side < 2; side++) {
                players.get(side).pad().act(game.orderFor(squads[side], new Vec2(0, Fix.of(second))));
            }
            match.run(1);
        }
        assertThat(distance(squads[1][0], start.get(squads[1][0]))).isGreaterThan(Fix.of(5));
        return (players.get(0).client().read(Meter.BYTES_IN) - before) / seconds;
    }

    private void open(int computers, int seed) {
        open(game.settings().toBuilder().set(Setting.COMPUTERS, computers), seed);
    }

    private void open(Settings.Builder settings, int seed) {
        match = new TestMatch(Host.builder(game).settings(settings.build()), seed);
        world = match.host().world();
    }

    private TestPlayer join(String name) {
        TestPlayer player = match.join(name, new Conditions());
        match.runUntil(name + " has an army", 2, () -> {
            Player seated = world.player(player.client().seat());
            return !seated.computer() && game.sideOf(seated) != Skirmish.NOBODY;
        });
        return player;
    }

    private Player leaderOf(int side) {
        return world.player(game.leader.get(world, game.armyOf(world, side)));
    }

    private int[] unitsOf(int side) {
        return positions().keySet().stream()
                .filter(unit -> game.side.get(world, unit) == side)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private Map<Integer, Vec2> positions() {
        Map<Integer, Vec2> positions = new TreeMap<>();
        game.unit.forEach(world, (w, unit) -> positions.put(unit, game.pos.get(w, unit)));
        return positions;
    }

    private int distance(int unit, Vec2 place) {
        return game.pos.get(world, unit).distance(place);
    }
}
