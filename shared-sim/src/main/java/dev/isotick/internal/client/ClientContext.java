package dev.isotick.internal.client;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.client.input.KeptActions;
import dev.isotick.internal.client.input.Outboxes;
import dev.isotick.internal.client.time.ClockSync;
import dev.isotick.internal.client.time.Pacer;
import dev.isotick.internal.client.view.PendingEvents;
import dev.isotick.internal.client.view.Stage;
import dev.isotick.internal.control.Welcome;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.wire.Connection;
import dev.isotick.view.ViewListener;

/** What every sync mode needs on a client that has been let in. */
public final class ClientContext {
    public final Rulebook rules;
    public final Settings settings;
    public final Party party;
    public final Connection connection;
    public final ClockSync clock;
    public final Pacer pacer;
    public final Outboxes outboxes;
    public final PendingEvents events;
    public final Stage stage;
    public final ClientStats stats;

    public ClientContext(
            Rulebook rules,
            Welcome welcome,
            Connection connection,
            ClockSync clock,
            KeptActions[] kept,
            ViewListener listener,
            ClientStats stats) {
        this.rules = rules;
        settings = welcome.settings();
        party = welcome.party();
        this.connection = connection;
        this.clock = clock;
        this.stats = stats;
        pacer = new Pacer(clock, settings, rules.tickMs());
        outboxes = new Outboxes(rules, welcome, kept, connection.streamOut);
        events = new PendingEvents(rules, party, listener);
        stage = new Stage(rules.layout, party, settings.get(Setting.CORRECTION_HALF_LIFE_MS), listener);
    }

    public boolean isSpectator() {
        return party.size() == 0;
    }
}
