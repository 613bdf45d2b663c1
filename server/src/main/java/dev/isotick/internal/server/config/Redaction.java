package dev.isotick.internal.server.config;

/** Keeps secrets out of the messages that quote what an operator typed, since those end up in logs. */
final class Redaction {
    private static final String HIDDEN = "***";

    private Redaction() {}

    /** Returns a message without a value that is secret, or else without the password that an address has in it. */
    static String of(String message, String value, boolean secret) {
        String hidden = secret ? value : password(value);
        // A word as short as "a" is taken out only where it is quoted, or the message would be lost with it.
        return hidden.length() < 4
                ? message.replace("'" + hidden + "'", hidden.isEmpty() ? "''" : "'" + HIDDEN + "'")
                        .replace(":" + hidden + "@", ":" + HIDDEN + "@")
                : message.replace(hidden, HIDDEN);
    }

    /** The address may be malformed, so this takes all that could be a password, and parses nothing. */
    private static String password(String address) {
        int end = address.lastIndexOf('@');
        if (end < 0) {
            return address.replaceFirst("(?is)^(.*?password=|.*)", "");
        }
        String user = address.substring(0, end).replaceFirst("^.*?://", "");
        return user.substring(user.indexOf(':') + 1);
    }
}
