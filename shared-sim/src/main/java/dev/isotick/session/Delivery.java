package dev.isotick.session;

import dev.isotick.game.Message;
import dev.isotick.internal.mail.Letter;
import dev.isotick.internal.mail.Mail;
import dev.isotick.world.Data;

/** A message that has arrived. The host vouches for who sent it. */
public final class Delivery {
    private final Mail mail;
    private final Letter letter;

    Delivery(Mail mail, Letter letter) {
        this.mail = mail;
        this.letter = letter;
    }

    /** Returns whether it is of a kind. */
    public boolean is(Message message) {
        return letter.kind() == message.kind();
    }

    /** Returns what it carries. */
    public Data data() {
        return letter.data();
    }

    /** Returns whom it was sent to. */
    public To to() {
        return new To(letter.to());
    }

    /** Returns its sender's seat, or -1 for the host or a spectator. */
    public int seat() {
        return Math.max(-1, letter.from());
    }

    /** Returns whether the host sent it. */
    public boolean fromHost() {
        return letter.from() == Letter.HOST;
    }

    /** Returns its sender's name, which is empty for the host. */
    public String name() {
        return letter.name();
    }

    /** Returns whether its sender is waiting for a {@link #reply}. */
    public boolean isCall() {
        return letter.call() != 0 && letter.to() != Letter.CALLER;
    }

    /** Answers a call, now or later, with a message of any kind. False means that it was no call, or could not go. */
    public boolean reply(Data answer) {
        return isCall() && mail.reply(letter, answer);
    }
}
