package dev.isotick.internal.room;

import dev.isotick.internal.mail.Letter;
import dev.isotick.internal.mail.Mail;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks each message that a client sends, stamps it with its true sender, and sends it on. */
public final class PostOffice {
    /** The host's own messages and handlers. */
    public final Mail mail;

    /** Each returns why a client's letter is refused, or null. */
    public final List<Function<Letter, @Nullable String>> checks = new ArrayList<>();

    private final Room room;

    PostOffice(Room room) {
        this.room = room;
        mail = new Mail(room.rules, letter -> route(null, letter.from(Letter.HOST, "", 0)));
    }

    void forward(Peer sender, Letter offered, int bytes) {
        int player = offered.senderIn(sender.party());
        int seat = sender.seat() < 0 ? Letter.SPECTATOR : sender.party().seat(player);
        Letter letter = offered.from(seat, sender.name(player), sender.number());
        String refusal = sender.postage().charge(letter.kind(), bytes, room.nowMs());
        for (int i = 0; refusal == null && i < checks.size(); i++) {
            refusal = checks.get(i).apply(letter);
        }
        if (refusal == null && !route(sender, letter)) {
            refusal = "nobody is in that seat";
        }
        if (refusal != null && letter.kind().reliable) {
            sender.send(letter.writeRefusal(refusal));
        }
    }

    /** Returns false if it is for one seat, and no person has that. */
    private boolean route(@Nullable Peer sender, Letter letter) {
        int to = letter.to();
        boolean toMany = to == Letter.ALL || to == Letter.OTHERS;
        boolean toHost = to == Letter.HOST
                || to == Letter.ALL
                || (to == Letter.OTHERS && sender != null)
                || (to == Letter.CALLER && letter.replyTo() == 0);
        if (toHost) {
            mail.receive(letter);
        }
        byte[] bytes = letter.write();
        boolean found = false;
        for (int i = 0; i < room.peers.size(); i++) {
            Peer peer = room.peers.get(i);
            boolean wanted = toMany
                    ? to == Letter.ALL || peer != sender
                    : to == Letter.CALLER
                            ? peer.number() == letter.replyTo()
                            : peer.party().has(to);
            found |= wanted;
            if (wanted && letter.kind().reliable) {
                peer.send(bytes);
            } else if (wanted) {
                peer.connection.notes.send(bytes);
            }
        }
        return found || toMany || toHost || to == Letter.CALLER;
    }
}
