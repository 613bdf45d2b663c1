package dev.isotick.internal.server.node;

import dev.isotick.internal.server.room.GameType;
import dev.isotick.internal.server.store.Versions;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps this node's versions of its games in the store, and drops the pages that nothing needs any more. */
final class VersionKeeper {
    static final int EVERY_MS = 60_000;

    private static final Logger LOG = LoggerFactory.getLogger(VersionKeeper.class);

    private final Versions store;
    private final List<GameType> games;

    VersionKeeper(Versions store, List<GameType> games) {
        this.store = store;
        this.games = games;
    }

    /** Learns where this node's rules stand among those of its cluster. It must come before any room is taken up. */
    void enter(boolean rollsBack) throws IOException {
        for (GameType game : games) {
            game.deployedMs = store.deployedAt(game.identity(), System.currentTimeMillis(), rollsBack);
        }
    }

    /** Puts back whatever a store that has restarted has lost. It takes the pages that live nodes serve. */
    void keep(Set<String> inUse) {
        try {
            Set<String> stored = store.prunePages(inUse);
            for (GameType game : games) {
                game.deployedMs = store.deployedAt(game.identity(), game.deployedMs, false);
                if (!stored.contains(game.page().id())) {
                    store.putPage(game.page().id(), game.page().zip());
                }
            }
        } catch (IOException e) {
            LOG.debug("the games' pages could not be stored, and will be tried again", e);
        }
    }
}
