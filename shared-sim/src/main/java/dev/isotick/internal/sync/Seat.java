package dev.isotick.internal.sync;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.control.Welcome;
import dev.isotick.internal.input.KeptActions;
import dev.isotick.internal.input.Outboxes;
import dev.isotick.internal.present.EventLedger;
import dev.isotick.internal.present.Stage;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.time.ClockSync;
import dev.isotick.internal.time.Pacer;
import dev.isotick.internal.wire.Connection;
import dev.isotick.view.ViewListener;

/** What every sync mode needs on a client that has been let in. */
public final class Seat {
    public final Rulebook rules;
    public final Settings settings;
    public final Party party;
    public final Connection connection;
    public final ClockSync clock;
    public final Pacer pacer;
    public final Outboxes outboxes;
    public final EventLedger events;
    public final Stage stage;
    public final Tally tally;

    public Seat(
            Rulebook rules,
            Welcome welcome,
            Connection connection,
            ClockSync clock,
            KeptActions[] kept,
            ViewListener listener,
            Tally tally) {
        this.rules = rules;
        settings = welcome.settings();
        party = welcome.party();
        this.connection = connection;
        this.clock = clock;
        this.tally = tally;
        pacer = new Pacer(clock, settings, rules.tickMs());
        outboxes = new Outboxes(rules, welcome, kept, connection.streamOut);
        events = new EventLedger(rules, party, listener);
        stage = new Stage(rules.layout, party, settings.get(Setting.CORRECTION_HALF_LIFE_MS), listener);
    }

    public boolean isSpectator() {
        return party.size() == 0;
    }
}
