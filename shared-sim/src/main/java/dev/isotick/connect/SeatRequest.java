package dev.isotick.connect;

import dev.isotick.game.Game;
import dev.isotick.transport.CloseReason;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks the server for a place: one's own if there is one, or else a new one. Each step is tried if it applies. */
final class SeatRequest {
    // The steps, in order.
    private static final int FIND_CODE = 0;
    private static final int RESUME_TABS_SEAT = 1;
    private static final int TAKE_BACK_DEVICES_SEAT = 2;
    private static final int JOIN = 3;
    private static final int JOIN_NEXT_MATCH = 4;

    private static final int RETRY_FOR_MS = 8000;

    /** One call that hangs says little: it may have gone out on a pooled connection that was dead. */
    private static final int MIN_TRIES = 2;

    private static final int LONGEST_WAIT_MS = 2000;

    /** A seat that was kept for an answer which never came is free again after this. */
    private static final int RESERVED_MS = 22_000;

    final PlayRequest request;

    /** One of these is set when it is done. */
    @Nullable
    Place place;

    @Nullable
    StopReason refusal;

    /** Why the tab's earlier seat in that room is gone, if it had one. */
    @Nullable
    CloseReason lostSeat;

    /** How long the last call took. */
    double callMs;

    private final Game game;
    private final Platform platform;
    private final SeatMemory memory;

    /** The room that the player has such a place in already, or nothing. */
    private final String ownRoom;

    private String room;
    private int step = FIND_CODE;
    private @Nullable Supplier<Platform.@Nullable Reply> call;
    private double firstCallMs = Double.NaN;
    private double calledMs;
    private double nextCallMs;
    private double waitMs = 250;
    private int failures;
    private double unansweredJoinMs = Double.NEGATIVE_INFINITY;

    SeatRequest(Game game, Platform platform, SeatMemory memory, PlayRequest request, String ownRoom) {
        this.game = game;
        this.platform = platform;
        this.memory = memory;
        this.request = request;
        this.ownRoom = ownRoom;
        room = request.room;
    }

    void poll(double nowMs) {
        Platform.Reply reply = call == null ? null : call.get();
        if (reply != null) {
            call = null;
            callMs = nowMs - calledMs;
            take(reply, nowMs);
        }
        while (call == null && place == null && refusal == null && nowMs >= nextCallMs) {
            firstCallMs = Double.isNaN(firstCallMs) ? nowMs : firstCallMs;
            calledMs = nowMs;
            if (!room.isEmpty() && room.equals(ownRoom)) {
                refusal = new StopReason(StopReason.SAME_ROOM, "You are in that room already.", "");
            } else if ((call = start()) == null) {
                step++;
            }
        }
    }

    /** Returns null if this step does not apply. */
    private @Nullable Supplier<Platform.@Nullable Reply> start() {
        if (step == FIND_CODE) {
            return request.code.isEmpty() ? null : platform.call("api/codes/" + request.code, null);
        }
        if (step == RESUME_TABS_SEAT) {
            String token = room.isEmpty() ? "" : memory.tokenOfTab(room, request.spectating);
            return token.isEmpty()
                    ? null
                    : platform.call("api/resume", Place.claim(new LinkedHashMap<>(), room, token));
        }
        if (step == TAKE_BACK_DEVICES_SEAT) {
            String held = memory.roomOfDevice(room, !request.inPrivate && request.again.isEmpty());
            return held.isEmpty() || request.spectating
                    ? null
                    : join(Place.claim(new LinkedHashMap<>(), held, memory.tokenOfDevice()));
        }
        Map<String, Object> where = new LinkedHashMap<>();
        if (step == JOIN_NEXT_MATCH) {
            where.put("again", request.again);
        } else if (!room.isEmpty()) {
            where.put("room", room);
        } else if (request.again.isEmpty()) {
            where.put("game", game.id());
            where.put("private", request.inPrivate);
        } else {
            return null;
        }
        return join(where);
    }

    private Supplier<Platform.@Nullable Reply> join(Map<String, Object> body) {
        body.putAll(memory.introduce(request));
        if (!request.transfer.isEmpty()) {
            body.put("transfer", request.transfer);
        }
        body.put("fingerprint", game.rulebook().fingerprintText());
        body.put("players", request.players);
        body.put("spectate", request.spectating);
        if (step != JOIN_NEXT_MATCH) {
            body.put("options", request.options);
        }
        return platform.call("api/join", body);
    }

    private void take(Platform.Reply reply, double nowMs) {
        String error = reply.text("error");
        if (error.isEmpty()) {
            accept(reply);
            return;
        }
        CloseReason reason = StopReason.closureIn(reply).reason();
        boolean unanswered = error.equals(Platform.Reply.UNREACHABLE);
        boolean willPass =
                unanswered || reason == CloseReason.MOVING || error.equals("busy") || error.equals("store-down");
        unansweredJoinMs = unanswered && step >= JOIN ? nowMs : unansweredJoinMs;
        failures += willPass ? 1 : 0;
        if (willPass
                ? nowMs - firstCallMs < RETRY_FOR_MS || failures < MIN_TRIES
                : reason == CloseReason.FULL && nowMs - unansweredJoinMs < RESERVED_MS) {
            nextCallMs = nowMs + waitMs;
            waitMs = Math.min(LONGEST_WAIT_MS, 2 * waitMs);
        } else if (!willPass && goesOnAfter(reason)) {
            step++;
        } else {
            refusal = StopReason.of(reply);
        }
    }

    private void accept(Platform.Reply reply) {
        if (step != FIND_CODE) {
            memory.keepGuest(reply);
            place = new Place(reply);
        } else if (reply.text("game").equals(game.id())) {
            room = reply.text("room");
            step++;
        } else {
            refusal = new StopReason(StopReason.OTHER_GAME, "That code is for another game.", reply.text("room"));
        }
    }

    private boolean goesOnAfter(CloseReason reason) {
        if (step == RESUME_TABS_SEAT) {
            // However its last stay ended, a page that is opened again wants to play. Only a kick stands.
            if (reason == CloseReason.KICKED || reason.isTransient()) {
                return false;
            }
            lostSeat = reason == CloseReason.ROOM_CLOSED || reason == CloseReason.ENDED ? null : reason;
            memory.keepForTab(room, request.spectating, "");
            return true;
        }
        boolean matchIsGone =
                reason == CloseReason.ROOM_CLOSED || reason == CloseReason.ENDED || reason == CloseReason.LOCKED;
        return step == TAKE_BACK_DEVICES_SEAT || (step == JOIN && matchIsGone && !request.again.isEmpty());
    }
}
