package dev.isotick.session;

import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.Store;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;

/** Notices who has come, gone or stepped away, by watching the seats of a session's world. */
final class PlayerWatcher {
    private static final int EMPTY = -1;

    private final int[] joinTicks;
    private final int[] presences;
    private final String[] names;
    private boolean started;

    /** The seat whose name is read next. Reading one makes a string, so a look reads only one. */
    private int turn;

    PlayerWatcher(int seats) {
        joinTicks = new int[seats];
        presences = new int[seats];
        names = new String[seats];
        Arrays.fill(joinTicks, EMPTY);
        Arrays.fill(names, "");
    }

    /** Tells of others' changes since the last look. The first look only learns who is there. */
    void look(World world, Party mine, SessionListener listener) {
        Store store = WorldAccess.store(world);
        for (int seat = 0; seat < joinTicks.length; seat++) {
            Player player = world.player(seat);
            int joinTick = player.present() ? store.get(player.id(), store.layout.joinedAt) : EMPTY;
            int presence = store.get(player.id(), store.layout.presence);
            boolean tell = started && !mine.has(seat);
            if (joinTick != joinTicks[seat]) {
                if (tell && joinTicks[seat] != EMPTY) {
                    listener.left(seat, names[seat]);
                }
                names[seat] = player.name();
                if (tell && joinTick != EMPTY) {
                    listener.joined(seat, names[seat]);
                }
            } else if (tell && presence != presences[seat]) {
                listener.presenceChanged(seat, names[seat], player.presence());
            } else if (seat == turn && joinTick != EMPTY && !names[seat].equals(player.name())) {
                String before = names[seat];
                names[seat] = player.name();
                listener.renamed(seat, before, names[seat]);
            }
            joinTicks[seat] = joinTick;
            presences[seat] = presence;
        }
        started = true;
        turn = (turn + 1) % joinTicks.length;
    }
}
