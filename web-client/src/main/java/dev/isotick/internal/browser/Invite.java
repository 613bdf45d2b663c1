package dev.isotick.internal.browser;

/** A room's invite link and code, and whether it works only on the machine that the server runs on. */
public record Invite(String url, String code, boolean local) {
    /** Reads it from the server's reply about a room or a seat. */
    public static Invite of(JsObject reply) {
        return new Invite(reply.text("invite"), reply.text("code"), reply.number("inviteIsLocal") != 0);
    }

    /** Returns what to say beside the link: the usual words, unless a friend could not use it. */
    public String advice(String usual) {
        return local
                ? Translation.say(
                        "This link works only on this machine. To let friends in, start the server with {0}",
                        "--host 0.0.0.0")
                : usual;
    }
}
