package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.isotick.game.Action;
import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.game.Report;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.rules.Options;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.world.BoolField;
import dev.isotick.world.Data;
import dev.isotick.world.EnumField;
import dev.isotick.world.IntField;
import dev.isotick.world.Player;
import dev.isotick.world.TextField;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What goes into a match, and what comes out. */
class DoorsTest {
    private enum Track {
        CAVE,
        PEAK
    }

    /** Whoever presses first wins. */
    private static final class Race extends Game {
        final IntField laps = option(integer("laps").range(1, 9).initially(3));
        final EnumField<Track> map = option(choice("map", Track.values()));
        final BoolField night = option(bool("night"));
        final TextField motto = option(text("motto", 5));
        final IntField level = profile(integer("level").initially(1));
        final IntField power = perPlayer(integer("power"));
        final IntField lapsAtStart = global(integer("lapsAtStart"));
        final IntField ticksRun = global(integer("ticksRun"));
        final TextField winner = text("winner", 64);
        final Button go = button("go");
        final Action lock = action("lock", night).unpredicted();
        final Report result = report("result", winner);

        Race() {
            super("race");
            enableAccounts();
            onStart(world -> lapsAtStart.set(world, laps.get(world)));
            onJoin((world, player) -> power.set(player, 10 * level.get(player)));
            onAction(lock, (world, sender, data) -> world.setLocked(data.get(night)));
            system("count", world -> ticksRun.add(world, 1));
            playerSystem("finish", (world, player) -> {
                        if (go.pressed(player) && !world.ended()) {
                            result.emit(world).set(winner, player.account());
                            world.end();
                        }
                    })
                    .hostOnly();
        }
    }

    private final Race game = new Race();
    private final List<Reported> reports = new ArrayList<>();
    private TestMatch match;
    private Host host;

    @Test
    void optionsAreSetBeforeTheMatchIsAndEveryoneHasThem() {
        open(
                Host.builder(game)
                        .options(game.options()
                                .set(game.laps, 5)
                                .set(game.map, Track.PEAK)
                                .set(game.motto, "go")),
                Sync.STATE);
        World seen = match.join("p", new Conditions()).client().world();
        Offline offline = new Offline(game, game.settings(), Arrival.of("p"), 1, new SessionListener() {})
                .options(host.options());
        offline.poll(0);

        assertThat(List.of(host.world(), seen, offline.world()))
                .allMatch(world -> game.lapsAtStart.get(world) == 5 && game.map.get(world) == Track.PEAK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            laps  | 10     | the option 'laps' must be 1 to 9, not '10'
            laps  | 2.5    | the option 'laps' must be a whole number from 1 to 9, not '2.5'
            map   | sea    | the option 'map' must be CAVE or PEAK, not 'sea'
            night | 1      | the option 'night' must be false or true, not '1'
            motto | onward | the option 'motto' must be at most 5 characters
            lap   | 1      | the game has no option 'lap'. It has laps, map, night, motto
            """)
    void anOptionThatIsTypedWronglyIsRefusedWithWhatItMayBe(String name, String text, String message) {
        assertThatThrownBy(() -> game.rulebook().options.set(game.options(), name, text))
                .hasMessage(message);
    }

    @ParameterizedTest
    @CsvSource({"laps, 9, 9", "map, peak, PEAK", "night, True, true", "motto, héllo, héllo"})
    void anOptionThatIsTypedReadsBack(String name, String typed, String read) {
        Options options = game.rulebook().options;
        Data chosen = game.options();

        options.set(chosen, name, typed);

        assertThat(options.text(chosen, options.find(name))).isEqualTo(read);
    }

    @Test
    void onlyTheServerSetsAServerOptionAndItsRulesAreTheSame() {
        class Ladder extends Game {
            final BoolField ranked;
            final IntField laps = option(integer("laps"));

            Ladder(boolean guarded) {
                super("ladder");
                ranked = guarded ? serverOption(bool("ranked")) : option(bool("ranked"));
            }
        }
        Ladder ladder = new Ladder(true);
        Options options = ladder.rulebook().options;
        Data chosen = ladder.options();

        options.setAsVisitor(chosen, "laps", "4");
        assertThatThrownBy(() -> options.setAsVisitor(chosen, "ranked", "true"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("only the server may set the option 'ranked': leave it out");
        assertThat(chosen.get(ladder.ranked)).isFalse();
        options.set(chosen, "ranked", "true");

        World world = Host.builder(ladder).options(chosen).build().world();
        assertThat(ladder.ranked.get(world)).isTrue();
        assertThat(ladder.laps.get(world)).isEqualTo(4);
        assertThat(ladder.rulebook().hash())
                .isEqualTo(new Ladder(false).rulebook().hash());
    }

    @Test
    void aHostHasTheIdThatItWasGiven() {
        assertThat(Host.builder(game).build().roomId()).isEmpty();
        assertThat(Host.builder(game).roomId("k7m2q").build().roomId()).isEqualTo("k7m2q");
    }

    @Test
    void anArrivalTellsItsNameAndAnAccountOfUpTo255Characters() {
        assertThat(Arrival.of("Ada").account()).isEmpty();
        Arrival arrival = Arrival.of("Ada").account("🙂".repeat(255)).spectating();
        assertThat(List.of(arrival.name(), arrival.account())).containsExactly("Ada", "🙂".repeat(255));
        assertThatThrownBy(() -> arrival.account("a".repeat(256))).hasMessageContaining("1 to 255 characters, not 256");
    }

    @Test
    void anAccountTooLongForTheWorldHasAStandInThatIsNoOthers() throws RefusedException {
        open(Host.builder(game), Sync.ROLLBACK);
        String fits = "a".repeat(64);
        String standIn = "aaaaaaaaaaaaaaa…fad7bdb6f9787c6f2669d3ba2eb770498cd8040732afa9e6";
        for (String account : List.of(fits, fits + "1", fits + "2", standIn)) {
            arrive(Arrival.of("p").account(account));
        }

        assertThat(host.world().players())
                .extracting(Player::account)
                .startsWith(fits, standIn)
                .hasSize(4)
                .doesNotHaveDuplicates()
                .allMatch(account -> account.length() == 64);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aLockedRoomTakesNoNewPlayerButStillItsOwnAndSpectators(Sync sync) throws RefusedException {
        open(Host.builder(game), sync);
        TestPlayer first = arrive(Arrival.of("Ada").account("ada"));
        Pass tooLate = host.reserve("Bo");
        first.pad().act(game.lock.create().set(game.night, true));
        match.run(1);

        assertThatThrownBy(() -> host.admit(Arrival.of("Cy"))).hasMessage(CloseReason.LOCKED.words());
        TestPlayer bo = match.connect(tooLate, new Conditions(), new SessionListener() {});
        match.watch("Di", new Conditions(), new SessionListener() {});
        match.runUntil("Bo is turned away", 5, () -> bo.client().closure() != null);
        assertThat(bo.client().closure().reason()).isEqualTo(CloseReason.LOCKED);
        assertThat(host.seatsTaken()).isEqualTo(1);

        arrive(Arrival.of("Ada").account("ada")).pad().act(game.lock.create());
        match.run(1);
        assertThat(arrive(Arrival.of("Cy")).client().seat()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void anAccountBringsItsProfileAndTakesItsOneSeatToAnotherDevice(Sync sync) throws RefusedException {
        open(Host.builder(game), sync);
        TestPlayer guest = arrive(Arrival.of("guest"));
        TestPlayer phone =
                arrive(Arrival.of("Ada").account("ada").profile(game.profile().set(game.level, 7)));

        TestPlayer laptop = arrive(Arrival.of("Ada again").account("ada"));
        match.run(1);

        assertThat(laptop.client().seat()).isEqualTo(phone.client().seat());
        assertThat(phone.client().closure().reason()).isEqualTo(CloseReason.REPLACED);
        assertThatThrownBy(() -> host.resume(phone.token())).hasMessage(CloseReason.REPLACED.words());
        assertThat(host.world().players())
                .extracting(Player::account, game.power::get)
                .containsExactly(tuple("", 10), tuple("ada", 70));
        assertThat(guest.client().world().player(1).account()).isEqualTo(sync == Sync.STATE ? "" : "ada");
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void theMatchEndsWithOneReportAndEveryoneSeesItsLastTick(Sync sync) throws RefusedException {
        open(Host.builder(game), sync);
        TestPlayer ada = arrive(Arrival.of("Ada").account("ada"));
        TestPlayer bo = arrive(Arrival.of("Bo").account("bo"));
        match.run(2);

        bo.pad().press(game.go);
        match.run(0.1);
        ada.pad().press(game.go);
        match.run(3);

        assertThat(reports)
                .singleElement()
                .matches(report ->
                        report.is(game.result) && report.data().get(game.winner).equals("bo"));
        assertThat(game.ticksRun.get(host.world())).isEqualTo(reports.get(0).tick());
        assertThat(List.of(ada, bo))
                .allMatch(player -> player.client().closure().reason() == CloseReason.ENDED
                        && player.client().world().ended());
    }

    @Test
    void aResultThatARewindTakesBackIsNeverReported() throws RefusedException {
        open(Host.builder(game), Settings.builder().sync(Sync.STATE).set(Setting.LATE_WINDOW_TICKS, 30));
        Conditions slowing = new Conditions();
        TestPlayer ada = match.connect(host.admit(Arrival.of("Ada").account("ada")), slowing, new SessionListener() {});
        TestPlayer bo = arrive(Arrival.of("Bo").account("bo"));
        match.run(8);

        slowing.rtt(800);
        ada.pad().press(game.go);
        match.run(0.1);
        bo.pad().press(game.go);
        match.runUntil("it seems to be over", 1, host.world()::ended);
        assertThat(host.read(0, Meter.REWINDS))
                .as("Ada's press is still on its way")
                .isZero();
        match.run(2);

        assertThat(reports).extracting(report -> report.data().get(game.winner)).containsExactly("ada");
    }

    private void open(Host.Builder room, Sync sync) {
        open(room, Settings.builder().sync(sync));
    }

    private void open(Host.Builder room, Settings.Builder settings) {
        match = new TestMatch(room.settings(settings.build()), 1);
        host = match.host();
        host.listen(new HostListener() {
            @Override
            public void reported(Reported report) {
                reports.add(report);
            }
        });
    }

    private TestPlayer arrive(Arrival arrival) throws RefusedException {
        TestPlayer player = match.connect(host.admit(arrival), new Conditions().rtt(40), new SessionListener() {});
        match.runUntil("they play", 10, () -> player.client().state() == Session.State.PLAYING);
        return player;
    }
}
