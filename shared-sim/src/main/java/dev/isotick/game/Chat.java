package dev.isotick.game;

import dev.isotick.world.Data;
import dev.isotick.world.TextField;

/** A game's chat: a message that carries one line. The page has a box for it, and a host can check it like any other. */
public final class Chat {
    /** The most code points in a line. */
    public static final int MAX_LENGTH = 200;

    private final Message message;
    private final TextField words;

    Chat(Message message, TextField words) {
        this.message = message;
        this.words = words;
    }

    /** Returns the kind of message. */
    public Message message() {
        return message;
    }

    /** Returns a line, ready to send. */
    public Data line(String text) {
        return message.create().set(words, text);
    }

    /** Returns what a line says. It is whatever its sender typed: show it as text. */
    public String text(Data line) {
        return line.get(words);
    }
}
