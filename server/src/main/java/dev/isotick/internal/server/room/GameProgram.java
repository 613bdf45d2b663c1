package dev.isotick.internal.server.room;

import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.session.Arrival;
import dev.isotick.session.Host;
import dev.isotick.session.Pass;
import dev.isotick.session.RefusedException;
import dev.isotick.session.SessionAccess;
import dev.isotick.transport.Closure;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A room that simulates a game. */
public record GameProgram(Host host) implements RoomProgram {
    /** Returns the host of a room that is known to be a game's. */
    public static Host hostOf(RoomProgram program) {
        return ((GameProgram) program).host;
    }

    @Override
    public Keys admit(Arrival arrival) {
        try {
            return keys(host.admit(arrival));
        } catch (RefusedException e) {
            throw Refusal.of(e.closure());
        }
    }

    @Override
    public Keys resume(String token) {
        try {
            return keys(host.resume(token));
        } catch (RefusedException e) {
            throw Refusal.of(e.closure());
        }
    }

    @Override
    public void accept(PlayerLink link) {
        host.accept(link);
    }

    @Override
    public boolean kick(int seat, String why) {
        return host.kick(seat, why);
    }

    @Override
    public Optional<String> accountIn(int seat) {
        return Optional.ofNullable(host.personIn(seat)).map(Arrival::account);
    }

    @Override
    public void poll(double nowMs) {
        host.poll(nowMs);
    }

    @Override
    public void close(Closure why) {
        host.close(why);
    }

    @Override
    public @Nullable Closure closure() {
        return host.closure();
    }

    @Override
    public int seatsTaken() {
        return host.seatsTaken();
    }

    @Override
    public boolean locked() {
        return host.locked();
    }

    @Override
    public boolean isIdle() {
        return SessionAccess.isIdle(host);
    }

    public static Keys keys(Pass pass) {
        return new Keys(pass.ticket(), pass.token(), pass.seat());
    }
}
