package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Report;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.host.room.Secrets;
import dev.isotick.internal.store.Party;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.testing.TestingAccess;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A result names seats, and the host knows whose they were. */
class ResultAccountsTest {
    private final Forfeit game = new Forfeit();
    private final List<Reported> reports = new ArrayList<>();
    private Settings settings;
    private MemorySink sink;
    private TestMatch match;
    private Host host;

    @ParameterizedTest
    @EnumSource(Sync.class)
    void onlyAPersonWithAnAccountHasOne(Sync sync) {
        open(Settings.builder().sync(sync).set(Setting.COMPUTERS, 1));
        join(Arrival.of("Ada").account("a".repeat(255)).players(2));

        Reported report = askNow();

        assertThat(report.accounts()).isEqualTo(Map.of(0, "a".repeat(255)));
        assertThat(report.account(0)).hasSize(255);
        assertThat(List.of(-1, 1, 2, 3, 999)).extracting(report::account).containsOnly("");
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void anEmptySeatIsItsLastPersonsUntilAGuestTakesIt(Sync sync) {
        open(Settings.builder().sync(sync));
        join(person("ada")).client().leave();
        match.run(1);
        assertThat(accountsIn(game.went)).containsExactly("ada");
        assertThat(askNow().account(0)).isEqualTo("ada");

        join(Arrival.of("guest"));
        assertThat(askNow().accounts()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aLeaveNamesTheLeaverAlthoughAComputerTakesTheSeatOnThatTick(Sync sync) {
        open(Settings.builder().sync(sync).set(Setting.SEATS, 1).set(Setting.COMPUTERS, 1));
        join(person("ada")).client().leave();
        match.run(1);

        assertThat(accountsIn(game.went)).containsExactly("ada");
        assertThat(accountsIn(game.came)).containsExactly("ada", "");
        assertThat(askNow().accounts()).isEmpty();
    }

    @Test
    void aSeatThatChangesHandsBeforeATickIsFinalIsStillItsEarlierHolders() {
        open(Settings.builder().sync(Sync.STATE).set(Setting.LATE_WINDOW_TICKS, 60));
        join(person("ada"));
        join(person("cy"));
        host.act(game.name.create().set(game.seat, 0));
        match.run(0.05);
        host.kick(0, "");
        assertThat(join(person("bo")).client().seat()).isZero();
        assertThat(accountsIn(game.named)).as("not final yet").isEmpty();
        match.run(2);

        assertThat(accountsIn(game.named)).containsExactly("ada");
        assertThat(accountsIn(game.came)).containsExactly("ada", "cy", "bo");
        assertThat(askNow().account(0)).isEqualTo("bo");
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void anotherProcessKnowsThoseWhoAreHereAndThoseWhoHaveGone(Sync sync) {
        open(Settings.builder().sync(sync));
        join(person("ada"));
        join(person("bo")).client().leave();
        match.run(1);
        host.close(CloseReason.MOVING.because(""));
        sink.bytes();
        takeUp(sink.recover());

        assertThat(askNow().accounts()).isEqualTo(Map.of(0, "ada", 1, "bo"));
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aCrashThatLosesAChangeOfHandsStillNamesEachInTurn(Sync sync) {
        open(Settings.builder().sync(sync));
        TestPlayer ada = join(person("ada"));
        match.run(1);
        sink.bytes();
        Origin older = sink.recover();
        ada.client().leave();
        match.run(0.1);
        join(person("bo"));
        match.run(1);
        sink.bytes();
        reports.clear();

        takeUp(new Origin(1, older.recording(), sink.guests()));
        match.runUntil("Bo is back", 20, () -> accountsIn(game.came).size() == 1);

        assertThat(accountsIn(game.went)).containsExactly("ada");
        assertThat(accountsIn(game.came)).containsExactly("bo");
    }

    @Test
    void aGuestListThatEndsWithoutTheSeatsAccountsGivesThoseOfItsGuests() {
        open(Settings.builder());
        TestPlayer ada = join(person("ada"));
        match.run(1);
        sink.bytes();
        BitWriter list = Party.of(0)
                .write(new BitWriter().count(1))
                .text("ada")
                .text(Secrets.hash(ada.token()))
                .count(reports.get(0).tick())
                .text("ada");
        list.flag(false);

        takeUp(new Origin(1, sink.recover().recording(), list.count(0).toBytes()));

        assertThat(askNow().accounts()).isEqualTo(Map.of(0, "ada"));
    }

    @Test
    void theSavedListDoesNotGrowWithThoseWhoHaveComeAndGone() {
        open(Settings.builder());
        for (int i = 0; i < 30; i++) {
            join(person(i + "x".repeat(100))).client().leave();
            match.run(1);
            sink.bytes();
        }

        assertThat(sink.guests().length).isLessThan(300);
    }

    /** A client is sent only the world and what goes into its ticks, which is what a recording holds. */
    @ParameterizedTest
    @EnumSource(Sync.class)
    void theWorldAndTheRecordingAreTheSameWhateverTheAccount(Sync sync) {
        List<byte[]> recordings = new ArrayList<>();
        List<int[]> worlds = new ArrayList<>();
        for (Arrival arrival : List.of(Arrival.of("Ada"), Arrival.of("Ada").account("ada@example.org"))) {
            open(Settings.builder().sync(sync));
            TestPlayer player = join(arrival);
            askNow();
            match.run(1);
            host.close(CloseReason.ROOM_CLOSED.because(""));
            recordings.add(sink.bytes());
            worlds.add(WorldAccess.store(player.client().world()).cells);
        }

        assertThat(recordings.get(1)).isEqualTo(recordings.get(0));
        assertThat(worlds.get(1)).isEqualTo(worlds.get(0));
    }

    private static Arrival person(String account) {
        return Arrival.of(account).account(account);
    }

    private void open(Settings.Builder wanted) {
        settings = wanted.build();
        sink = new MemorySink(game, settings);
        match = new TestMatch(Host.builder(game).settings(settings).recordTo(sink), 1);
        listen();
    }

    private void takeUp(Origin origin) {
        TestingAccess.replaceHost(match, Host.builder(game).settings(settings).takeUp(origin));
        listen();
    }

    private void listen() {
        host = match.host();
        host.listen(new HostListener() {
            @Override
            public void reported(Reported report) {
                reports.add(report);
            }
        });
    }

    private TestPlayer join(Arrival arrival) {
        return match.join(arrival, new Conditions(), new SessionListener() {});
    }

    private Reported askNow() {
        int before = accountsIn(game.named).size();
        host.act(game.name.create());
        match.runUntil("it is reported", 3, () -> accountsIn(game.named).size() > before);
        return reports.stream().filter(report -> report.is(game.named)).toList().get(before);
    }

    /** Returns the account of the seat that each report of a kind names. */
    private List<String> accountsIn(Report kind) {
        return reports.stream()
                .filter(report -> report.is(kind))
                .map(report -> report.account(report.data().get(game.seat)))
                .toList();
    }
}
