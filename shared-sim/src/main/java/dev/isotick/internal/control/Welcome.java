package dev.isotick.internal.control;

import dev.isotick.game.Settings;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Party;

/**
 * The host's answer to a {@code HELLO}.
 *
 * @param actions for each of the party's seats, how many actions it sent over earlier connections
 */
public record Welcome(Party party, int[] actions, int connection, Settings settings) {
    public byte[] write() {
        BitWriter out = party.write(Control.WELCOME.begin());
        for (int count : actions) {
            out.count(count);
        }
        Control.writeSettings(out.count(connection), settings);
        return out.toBytes();
    }

    public static Welcome read(BitReader in, Rulebook rules) {
        Party party = Party.read(in, rules.layout.seats);
        int[] actions = new int[BitReader.within(party.size(), 0, rules.playersPerConnection, "a connection's seats")];
        for (int player = 0; player < actions.length; player++) {
            actions[player] = in.count();
        }
        return new Welcome(party, actions, in.count(), Control.readSettings(in));
    }
}
