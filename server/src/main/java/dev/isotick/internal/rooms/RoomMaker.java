package dev.isotick.internal.rooms;

import dev.isotick.game.Game;
import dev.isotick.internal.archive.Archive;
import dev.isotick.internal.archive.Lease;
import dev.isotick.internal.archive.Manifest;
import dev.isotick.internal.archive.Reel;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.hooks.Outtray;
import dev.isotick.internal.hooks.Reporter;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.Tape;
import dev.isotick.internal.room.Origin;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.session.Host;
import dev.isotick.session.HostListener;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the host of a room, new or saved. The game's set-up runs on the caller's thread, where a slow one holds up no other room. */
final class RoomMaker {
    private static final Logger LOG = LoggerFactory.getLogger(RoomMaker.class);

    private static final int MAX_MISHAPS = 10;

    /** A room that is ready to run. It has no reel if rooms are not recorded. */
    record Made(Manifest room, Host host, @Nullable Reel reel) {}

    final List<Function<String, HostListener>> listeners = new CopyOnWriteArrayList<>();

    private final Config config;
    private final Consumer<Host> onRoom;
    private final Reporter reporter;

    /** How often each saved room has failed to start here for a reason that may pass. */
    private final Map<String, Integer> mishaps = new ConcurrentHashMap<>();

    RoomMaker(Config config, Consumer<Host> onRoom, Reporter reporter) {
        this.config = config;
        this.onRoom = onRoom;
        this.reporter = reporter;
    }

    Made create(Game game, Manifest room, @Nullable Archive archive) throws Refusal {
        Reel reel = archive == null ? null : archive.open(room, opening(game, room));
        Outtray reports = reporter.outtray(room.id(), reel);
        try {
            return make(game, room, Origin.NEW, reel, reports);
        } catch (RuntimeException | Error e) {
            LOG.error("a room of {} could not start", game.id(), e);
            reports.closed(CloseReason.GAME_FAILED.because(""));
            String reason = e instanceof RuleFailure ? ": " + e.getMessage() : ".";
            throw new Refusal(500, "game-failed", "The game hit an error while it set up the match" + reason);
        }
    }

    /** Carries a saved room on. One that cannot be is ended, with its recording kept, and the refusal says why. */
    Made takeUp(@Nullable Game game, Archive.Saved saved, Archive archive) throws Refusal {
        Lease lease = saved.claim().lease();
        Manifest room = lease.room();
        Recording tail = saved.tail();
        boolean sameRules = game != null && game.rulebook().hash() == room.rules();
        Reel reel = archive.reopen(saved, game != null && sameRules ? opening(game, room) : new byte[0]);
        Outtray reports = reporter.outtray(room.id(), reel);
        reports.restore(saved.claim().bookmark().reports(), tail == null ? -1 : tail.lastTick(), game);
        Closure why;
        if (tail != null && tail.ending() != null) {
            // It had ended, and was kept for its reports or by a crash.
            reports.closed(CloseReason.ROOM_CLOSED.because(""));
            throw Refusal.unknownRoom();
        } else if (game == null || !sameRules) {
            why = CloseReason.OTHER_VERSION.because(
                    game == null ? "the server no longer has the game" : "the rules have changed since it was saved");
        } else if (tail == null && saved.length() > 0) {
            why = CloseReason.ROOM_CLOSED.because("its recording is damaged");
        } else {
            try {
                Made made = make(
                        game,
                        room,
                        new Origin(lease.epoch(), tail, saved.claim().bookmark().guests()),
                        reel,
                        reports);
                mishaps.remove(room.id());
                return made;
            } catch (Malformed e) {
                why = CloseReason.OTHER_VERSION.because(String.valueOf(e.getMessage()));
            } catch (RuntimeException | Error e) {
                LOG.error("room {} could not be taken up", room.id(), e);
                // Memory may be short for a moment, or a service that the author's code needs may be down.
                if (mishaps.merge(room.id(), 1, Integer::sum) < MAX_MISHAPS) {
                    reports.closed(CloseReason.MOVING.because(""));
                    throw Rooms.moving();
                }
                why = CloseReason.GAME_FAILED.because(e.getClass().getSimpleName());
            }
        }
        mishaps.remove(room.id());
        LOG.warn("room {} cannot go on, and has ended: {}", room.id(), RoomLog.describe(why));
        if (tail != null) {
            reel.append(Chunk.end(tail.lastTick(), why));
        }
        reports.closed(why);
        throw new Refusal(410, why.reason().id(), "That match has ended: " + why.detail() + ".");
    }

    private Made make(Game game, Manifest room, Origin origin, @Nullable Reel reel, Outtray reports) {
        Host host = Host.builder(game)
                .settings(room.toSettings())
                .options(room.toOptions(game))
                .limits(config.limits.forRooms())
                .takeUp(origin)
                .recordTo(reel == null ? Tape.NONE : reel)
                .build();
        host.listen(reports);
        onRoom.accept(host);
        listeners.forEach(listener -> host.listen(listener.apply(room.id())));
        return new Made(room, host, reel);
    }

    private static byte[] opening(Game game, Manifest room) {
        return Chunk.opening(
                Header.of(game.rulebook(), room.toSettings(), room.toOptions(game), room.id(), room.startedAt()),
                game.rulebook());
    }
}
