package dev.isotick.internal.server.join;

import dev.isotick.internal.server.limits.AddressBlock;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.limits.Rate;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.room.GameProgram;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomProgram;
import dev.isotick.internal.server.room.RoomRunner;
import dev.isotick.internal.server.room.RoomState;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.session.Arrival;
import dev.isotick.session.Host;
import dev.isotick.session.SessionAccess;
import dev.isotick.transport.CloseReason;
import java.net.InetAddress;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every seat and every new room passes through here, of a game or a relay, in three steps. An {@link Authoriser}
 * <b>authorises</b> the visitor. They are <b>placed</b> in the room that they named, the fullest that is what they asked
 * for, or a new one. That room <b>reserves</b> their seats.
 *
 * <p>No method blocks or holds a lock across a wait, so a room that is slow delays only those who want that very room.
 * Each fails with a {@link Refusal}.
 */
public final class JoinService {
    /** How long somebody who would take any room waits for one that runs to answer, and for another's to start. */
    private static final int ANSWER_MS = 1000;

    private static final int START_MS = 1500;

    /** How many rooms may turn them away before they get a new one. */
    private static final int MAX_TRIES = 8;

    /** A place that is being kept. */
    public record Reservation(HostedRoom room, RoomProgram.Keys keys) {}

    /** A room with a place for somebody, which their seats are promised in until it has answered. */
    private record Offer(HostedRoom room, boolean isNew) {}

    /** What a room must be, to do for somebody who has named none. */
    private record Wish(
            RoomType type, RoomSpec spec, @Nullable String after) {}

    private final Rooms rooms;
    private final ClientLimits limits;
    private final Authoriser authoriser;
    private final Scheduler scheduler;

    public JoinService(Rooms rooms, ClientLimits limits, Authoriser authoriser, Scheduler scheduler) {
        this.rooms = rooms;
        this.limits = limits;
        this.authoriser = authoriser;
        this.scheduler = scheduler;
    }

    /** Joins the room that they named. */
    public CompletableFuture<Reservation> join(Visitor visitor, HostedRoom room) {
        limits.checkSpace(visitor.address());
        rooms.checkStore();
        return authoriser
                .authorise(visitor, room.type.game, room.id(), false)
                .thenCompose(arrival -> room.wakeFor(visitor.block())
                        .thenCompose(runner ->
                                runner.ask(program -> reserved(room, program.admit(arrival), visitor.address()))))
                .thenCompose(JoinService::confirm);
    }

    /** Gives a visitor the seat that is held for a token, if it is theirs and nobody is connected to it. */
    public CompletableFuture<Reservation> takeBack(Visitor visitor, HostedRoom room, String token) {
        Refusal notHeld = new Refusal(409, "not-held", "That room is holding no such seat for you.");
        // A credential may be good only once, so the handler is not shown it for nothing.
        return askHost(visitor, room, host -> SessionAccess.holdsSeatFor(host, token) ? host : null, notHeld)
                .thenCompose(held -> authoriser.authorise(visitor, room.type.game, room.id(), false))
                .thenCompose(arrival -> askHost(visitor, room, host -> host.takeBack(token, arrival), notHeld))
                .thenApply(pass -> reserved(room, GameProgram.keys(pass), visitor.address()));
    }

    /** Names somebody who came with no name. The handler has its say, as it would have had then. */
    public CompletableFuture<String> name(Visitor visitor, HostedRoom room, String token) {
        Refusal named = new Refusal(409, "cannot-name", "Your name in this match can no longer be set.");
        return authoriser
                .authorise(visitor, room.type.game, room.id(), false)
                .thenCompose(arrival -> askHost(
                        visitor, room, host -> host.name(token, arrival.name()) ? arrival.name() : null, named));
    }

    /**
     * Joins a public room like the one described, or opens it. A private one is always new.
     *
     * @param after a room's id, to meet just those who also play again after that room
     */
    public CompletableFuture<Reservation> joinAny(
            Visitor visitor, RoomType type, RoomSpec wanted, @Nullable String after) {
        limits.checkSpace(visitor.address());
        // Strangers would keep a draining node's rooms going.
        rooms.checkOpen();
        return authoriser
                .authorise(visitor, type.game, null, !wanted.listed())
                .thenCompose(
                        arrival -> placeAndReserve(visitor, arrival, new Wish(type, wanted, after), new HashSet<>()))
                .thenCompose(JoinService::confirm);
    }

    /** Opens a room, and takes no seat in it. */
    public CompletableFuture<HostedRoom> open(Visitor visitor, RoomType type, RoomSpec wanted) {
        countNewRoom(visitor);
        return authoriser
                .authorise(visitor, type.game, null, true)
                .thenCompose(arrival -> openAs(visitor.block(), type, wanted));
    }

    /** Opens a room for the author's own code or the operator, who need nobody's leave. */
    public CompletableFuture<HostedRoom> openForServer(RoomType type, RoomSpec wanted) {
        return openAs(AddressBlock.SERVER, type, wanted);
    }

    /** Gets a place back. The token is the proof that its holder was authorised. */
    public CompletableFuture<Reservation> resume(InetAddress address, HostedRoom room, String token) {
        return room.wakeFor(AddressBlock.of(address))
                .thenCompose(runner -> runner.ask(program -> reserved(room, program.resume(token), address)));
    }

    private static Reservation reserved(HostedRoom room, RoomProgram.Keys keys, InetAddress from) {
        room.addresses.put(keys.seat(), from);
        return new Reservation(room, keys);
    }

    /** Tries room after room, until one reserves the seats or a new one refuses. */
    private CompletableFuture<Reservation> placeAndReserve(
            Visitor visitor, Arrival arrival, Wish wish, Set<HostedRoom> tried) {
        Offer offer = place(visitor, wish, tried, false).orElseGet(() -> {
            rooms.capacity.checkForRoom(wish.type, wish.spec);
            return place(visitor, wish, tried, true).orElseThrow();
        });
        tried.add(offer.room);
        return reserve(visitor, arrival, offer, wish.after != null)
                .exceptionallyCompose(failure -> !offer.isNew && isRoomsOwnFault(Refusal.causeOf(failure))
                        ? CompletableFuture.completedFuture(tried)
                                .thenComposeAsync(
                                        others -> placeAndReserve(visitor, arrival, wish, others),
                                        scheduler.pool("answer"))
                        : CompletableFuture.failedFuture(failure));
    }

    /** One visitor at a time, so that two who come together meet. */
    private synchronized Optional<Offer> place(Visitor visitor, Wish wish, Set<HostedRoom> tried, boolean mayOpen) {
        String kind = wish.type.kindOf(wish.spec);
        Predicate<HostedRoom> fits = room -> room.type == wish.type
                && room.kind.equals(kind)
                && room.spec.listed() == wish.spec.listed()
                && (visitor.players() == 0 || room.freeSeats() >= visitor.players())
                && !tried.contains(room);
        Stream<HostedRoom> candidates = wish.after != null
                ? rooms.all().stream().filter(room -> wish.after.equals(room.after) && fits.test(room))
                : wish.spec.listed() ? rooms.listed(fits.and(this::isPrompt)).stream() : Stream.empty();
        Optional<Offer> offer =
                candidates.filter(room -> tried.size() < MAX_TRIES).findFirst().map(room -> new Offer(room, false));
        if (offer.isEmpty() && mayOpen) {
            countNewRoom(visitor);
            HostedRoom room = rooms.open(wish.type, wish.spec, visitor.block(), true);
            room.after = wish.after;
            offer = Optional.of(new Offer(room, true));
        }
        offer.ifPresent(found -> found.room.promisedSeats.addAndGet(visitor.players()));
        return offer;
    }

    /** Whoever sets a room starting waits for it, since any other would take as long. The rest wait only a moment. */
    private CompletableFuture<Reservation> reserve(Visitor visitor, Arrival arrival, Offer offer, boolean forFriends) {
        HostedRoom room = offer.room;
        AtomicInteger promised = new AtomicInteger(visitor.players());
        Runnable release = () -> room.promisedSeats.addAndGet(-promised.getAndSet(0));
        Function<RoomProgram, Reservation> admit = program -> {
            release.run();
            return reserved(room, program.admit(arrival), visitor.address());
        };

        RoomState state = room.state();
        CompletableFuture<RoomRunner> running = room.wakeFor(visitor.block());
        // Friends would rather wait than be parted.
        boolean patient = offer.isNew || forFriends;
        if (!patient && state instanceof RoomState.Starting starting) {
            running = running.orTimeout(starting.sinceMs() + START_MS - scheduler.nowMs(), TimeUnit.MILLISECONDS);
        }
        if (!offer.isNew) {
            running =
                    running.thenCombine(authoriser.checkRoom(visitor, arrival, room.id()), (runner, allowed) -> runner);
        }
        return running.thenCompose(runner -> patient ? runner.ask(admit) : runner.ask(admit, ANSWER_MS))
                .whenComplete((reserved, failure) -> release.run());
    }

    /** In a cluster, a seat is given only once the store has it. Whoever takes the room up then keeps it for them too. */
    private static CompletableFuture<Reservation> confirm(Reservation seat) {
        return seat.room.whenKnownToAll().thenApply(stored -> seat);
    }

    private CompletableFuture<HostedRoom> openAs(AddressBlock opener, RoomType type, RoomSpec wanted) {
        rooms.checkOpen();
        rooms.capacity.checkForRoom(type, wanted);
        HostedRoom room = rooms.open(type, wanted, opener, false);
        return room.whenKnownToAll()
                .exceptionallyCompose(failure -> room.close(CloseReason.ROOM_CLOSED.because("it could not be stored"))
                        .thenCompose(closed -> CompletableFuture.failedFuture(failure)))
                .thenCompose(stored -> startEarly(room));
    }

    /** Its opener then learns at once if the game cannot set it up. A room that is left asleep starts for its first player. */
    private CompletableFuture<HostedRoom> startEarly(HostedRoom room) {
        if (!rooms.capacity.canStartEarly(room)) {
            return CompletableFuture.completedFuture(room);
        }
        return room.wake()
                .thenApply(runner -> room)
                .exceptionallyCompose(failure -> room.state() instanceof RoomState.Ended
                        ? CompletableFuture.failedFuture(failure)
                        : CompletableFuture.completedFuture(room));
    }

    private static <T> CompletableFuture<T> askHost(
            Visitor visitor, HostedRoom room, Function<Host, @Nullable T> question, Refusal ifNull) {
        if (!room.type.isGame()) {
            throw ifNull;
        }
        return room.wakeFor(visitor.block())
                .thenCompose(
                        runner -> runner.ask(program -> Optional.ofNullable(question.apply(GameProgram.hostOf(program)))
                                .orElseThrow(() -> ifNull)));
    }

    private void countNewRoom(Visitor visitor) {
        if (!visitor.operator()) {
            limits.count(Rate.NEW_ROOMS, visitor.address());
        }
    }

    private boolean isPrompt(HostedRoom room) {
        RoomState state = room.state();
        return !(state instanceof RoomState.Running running
                        && running.runner().times().overrunning())
                && !(state instanceof RoomState.Starting starting && scheduler.nowMs() - starting.sinceMs() > START_MS);
    }

    private static boolean isRoomsOwnFault(Throwable failure) {
        return failure instanceof Refusal || failure instanceof TimeoutException;
    }
}
