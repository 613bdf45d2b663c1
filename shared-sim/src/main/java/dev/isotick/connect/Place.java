package dev.isotick.connect;

import java.util.Map;

/** A place that a server has given in one of its rooms. */
public final class Place {
    final Platform.Reply reply;

    Place(Platform.Reply reply) {
        this.reply = reply;
    }

    /** Returns the room's id. */
    public String room() {
        return reply.text("room");
    }

    /** Returns the room's code, for reading out. */
    public String code() {
        return reply.text("code");
    }

    /** Returns the link that leads a friend to the room. */
    public String invite() {
        return reply.text("invite");
    }

    /** Returns whether the room was opened for named players, so that the link would get nobody in. */
    public boolean isReserved() {
        return reply.text("reserved").equals("true");
    }

    /** Returns whether the link works only on the machine that the server runs on. */
    public boolean inviteIsLocal() {
        return reply.text("inviteIsLocal").equals("true");
    }

    /** Returns whether the server shares the room's recording with this player: already, or once the room has ended. */
    public boolean hasReplay(boolean roomHasEnded) {
        return reply.text("replay").equals("now")
                || (roomHasEnded && reply.text("replay").equals("after"));
    }
    /** Returns what shows that this player was in the room, when they ask for its recording. */
    public String replayKey() {
        return reply.text("replayKey");
    }

    String token() {
        return reply.text("token");
    }

    /** Returns the body of a call that the token is the proof for. */
    static Map<String, Object> claim(Map<String, Object> body, String room, String token) {
        body.put("room", room);
        body.put("token", token);
        return body;
    }
}
