package dev.isotick.internal.host.room;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Who may come into a room: short-lived tickets that open one connection, and tokens that get a new ticket. */
public final class Passes<T extends PassHolder> {
    /** How long a ticket is good for. */
    public static final int TICKET_MS = 20_000;

    static final int MAX_DEPARTED = 256;

    private record Departed(String tokenHash, Closure why) {}

    /** Those who have a place, in order of booking. */
    public final List<T> holders = new ArrayList<>();

    private final int epoch;
    private final IntSupplier entropy;

    /** Those who might come back, and should be told why they cannot. */
    private final ArrayDeque<Departed> departed = new ArrayDeque<>();

    private int issued;

    public Passes(int epoch, IntSupplier entropy) {
        this.epoch = epoch;
        this.entropy = entropy;
    }

    /** Gives somebody a ticket, and returns the only copy of their token. One that they had is told that it was replaced. */
    public String issue(T holder, double nowMs) {
        if (holders.contains(holder)) {
            noteDeparted(holder.tokenHash, CloseReason.REPLACED.because(""));
        } else {
            holders.add(holder);
        }
        String token = (epoch == 0 ? "" : epoch + "-") + ++issued + "." + Secrets.create(entropy);
        holder.tokenHash = Secrets.hash(token);
        holder.ticket = null;
        giveTicket(holder, nowMs);
        return token;
    }

    /** Takes back somebody whom an earlier process let in. They have as long to come as a new ticket would give them. */
    public void restore(T holder, String tokenHash, double nowMs) {
        holder.tokenHash = tokenHash;
        holder.ticketExpiresMs = nowMs + TICKET_MS;
        holders.add(holder);
    }

    /** Gives a new ticket to whoever holds a token, if anybody does. Nothing else changes, for right or wrong. */
    public @Nullable T rebook(String token, double nowMs) {
        T holder = holderOfToken(token);
        if (holder != null) {
            giveTicket(holder, nowMs);
        }
        return holder;
    }

    @Nullable
    T holderOfToken(String token) {
        String hash = Secrets.hash(token);
        for (T holder : holders) {
            if (Secrets.match(holder.tokenHash, hash)) {
                return holder;
            }
        }
        return null;
    }

    /** Says why {@link #rebook} found nobody. */
    public Closure refusal(String token) {
        String hash = Secrets.hash(token);
        for (Departed gone : departed) {
            if (Secrets.match(gone.tokenHash, hash)) {
                return gone.why;
            }
        }
        String number = token.substring(0, token.indexOf('.') + 1);
        boolean known = number.isEmpty();
        for (T holder : holders) {
            known |= holder.tokenHash.startsWith(number);
        }
        return (token.isEmpty() ? CloseReason.NO_TOKEN : known ? CloseReason.WRONG_TOKEN : CloseReason.UNKNOWN_SEAT)
                .because("");
    }

    public @Nullable T holderOf(String ticket) {
        for (T holder : holders) {
            if (holder.ticket != null && Secrets.match(holder.ticket, ticket)) {
                return holder;
            }
        }
        return null;
    }

    public void remove(T holder, Closure why) {
        holders.remove(holder);
        if (why.reason() != CloseReason.LEFT) {
            // Only these details are meant for the player.
            boolean theirs = why.reason() == CloseReason.KICKED || why.reason() == CloseReason.SENT_ON;
            noteDeparted(holder.tokenHash, theirs ? why : why.reason().because(""));
        }
    }

    /** Returns the hashed tokens of those who were lately kicked. */
    List<String> kicked() {
        List<String> hashes = new ArrayList<>();
        for (Departed gone : departed) {
            if (gone.why.reason() == CloseReason.KICKED) {
                hashes.add(gone.tokenHash);
            }
        }
        return hashes;
    }

    void noteDeparted(String tokenHash, Closure why) {
        departed.add(new Departed(tokenHash, why));
        if (departed.size() > MAX_DEPARTED) {
            departed.remove();
        }
    }

    /** One that is unused is given again, or two attempts of one player could spoil each other's for ever. */
    String giveTicket(T holder, double nowMs) {
        String ticket = holder.ticket != null && !holder.expireTicket(nowMs) ? holder.ticket : Secrets.create(entropy);
        holder.ticket = ticket;
        holder.ticketExpiresMs = nowMs + TICKET_MS;
        return ticket;
    }
}
