package dev.isotick.connect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One player's party, place in a queue, and view of a leaderboard. Its {@link Connector} polls it, and joins the room when
 * they are matched. Each call returns at once, and what it changes shows a round trip later.
 */
public final class Matchmaking {
    private static final int POLL_MS = 1000;

    /** Where the player is. */
    public enum State {
        NONE,
        WAITING,
        /** They have a seat in a match that has not ended. */
        MATCHED
    }

    /** One of a party. Their name is whatever they typed. */
    public record Member(String name, boolean leader, boolean you) {}

    /** A row of a leaderboard. */
    public record Standing(int rank, String name, int rating, boolean you) {}

    /** A call that waits for its turn. With no body it is a poll, which sends only the pass. */
    private record Call(String route, @Nullable Map<String, Object> body, Consumer<Platform.Reply> take) {}

    private final Connector connector;
    private final Supplier<PlayRequest> player;
    private final Consumer<PlayRequest> play;
    private final ArrayDeque<Call> calls = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private @Nullable Supplier<Platform.@Nullable Reply> underWay;
    private Platform.Reply status = path -> "";
    private List<Member> members = new ArrayList<>();
    private List<Standing> standings = new ArrayList<>();
    private String problem = "";
    private String joinedRoom = "";
    private double nextPollMs;

    /** Makes one for the player that a request names, with its credential. */
    public Matchmaking(Connector connector, PlayRequest player) {
        this(connector, () -> player, connector::play);
    }

    /** Takes who the player is just now, and what joins a room. */
    public Matchmaking(Connector connector, Supplier<PlayRequest> player, Consumer<PlayRequest> play) {
        this.connector = connector;
        this.player = player;
        this.play = play;
        connector.alsoPoll = this::poll;
    }

    /** Adds code that runs after each answer of the server's. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Learns of a party or a ticket that the player had before, as after a reload. */
    public void refresh() {
        ask("api/tickets/current", new LinkedHashMap<>());
    }

    /** Enters a queue. A party's leader enters it for the whole party. */
    public void queue(String name) {
        queue(name, new LinkedHashMap<>());
    }

    /** Does the same, with a choice for some of the queue's filters, each as it would be typed. */
    public void queue(String name, Map<String, String> filters) {
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("queue", name);
        body.put("options", filters);
        ask("api/tickets", body);
    }

    /** Leaves the queue with the whole party, or gives up the match that it found. */
    public void cancel() {
        ask("api/tickets/cancel", new LinkedHashMap<>());
    }

    /** Joins the room that they are matched in once more, as after leaving it. */
    public void rejoin() {
        if (state() == State.MATCHED) {
            joinedRoom = room();
            play.accept(
                    player.get().only(joinedRoom).players(1).spectating(false).offline(false));
        }
    }

    /** Opens a party, and leads it. */
    public void openParty() {
        ask("api/parties", new LinkedHashMap<>());
    }

    /** Joins a party by its code or its link, as typed. */
    public void joinParty(String codeOrLink) {
        int at = codeOrLink.indexOf("party=");
        int end = codeOrLink.indexOf('&', at + 1);
        String code = at < 0 ? codeOrLink : codeOrLink.substring(at + 6, end < 0 ? codeOrLink.length() : end);
        ask("api/parties/" + PlayRequest.cleaned(code) + "/members", new LinkedHashMap<>());
    }

    /** Leaves the party. If they led it, whoever came next does. */
    public void leaveParty() {
        ask("api/parties/leave", new LinkedHashMap<>());
    }

    /** Fetches the ten rows at the top of a queue's leaderboard, or those around the player's own. */
    public void loadLeaderboard(String queue, boolean aroundMe) {
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("around", aroundMe);
        calls.add(new Call("api/leaderboards/" + connector.game.id() + "/" + queue, body, this::takeStandings));
    }

    /** Returns where the player is. */
    public State state() {
        String state = status.text("state");
        return state.equals("waiting") ? State.WAITING : state.equals("matched") ? State.MATCHED : State.NONE;
    }

    /** Returns how long they have waited. */
    public int waitedSeconds() {
        return number(status, "waitedSeconds");
    }

    /** Returns the id of the room that they are matched in, or nothing. */
    public String room() {
        return status.text("room");
    }

    /** Returns whether the connector's newest room is one that they were matched in. */
    public boolean wasMatched() {
        Place place = connector.place();
        return !joinedRoom.isEmpty()
                && (joinedRoom.equals(connector.request().room())
                        || (place != null && joinedRoom.equals(place.room())));
    }

    /** Returns their party's code, or nothing. */
    public String partyCode() {
        return status.text("code");
    }

    /** Returns their party, with its leader first; or nobody. */
    public List<Member> members() {
        return members;
    }

    /** Returns whether they may enter a queue: they are alone, or lead their party. */
    public boolean leads() {
        return members.isEmpty() || members.get(0).you;
    }

    /** Returns the rows that were last loaded. */
    public List<Standing> leaderboard() {
        return standings;
    }

    /** Returns why the last call failed, or why they are no longer in the queue, as words for the player; or nothing. */
    public String problem() {
        return problem.isEmpty() ? status.text("notice") : problem;
    }

    private void ask(String route, Map<String, Object> body) {
        problem = "";
        calls.add(new Call(route, body, this::takeStatus));
    }

    /** One call at a time, so that the answers come in order, and a new guest is issued only once. */
    private void poll(double nowMs) {
        Platform.Reply reply = underWay == null ? null : underWay.get();
        if (reply != null) {
            underWay = null;
            nextPollMs = nowMs + POLL_MS;
            connector.memory.keepGuest(reply);
            calls.remove().take.accept(reply);
            listeners.forEach(Runnable::run);
        }
        if (calls.isEmpty() && nowMs >= nextPollMs && (state() != State.NONE || !members.isEmpty())) {
            calls.add(new Call("api/tickets/current", null, this::takeNews));
        }
        Call next = calls.peek();
        if (underWay == null && next != null) {
            Map<String, Object> body = new LinkedHashMap<>();
            if (next.body == null) {
                body.put("pass", status.text("pass"));
            } else {
                body.putAll(connector.memory.introduce(player.get()));
                body.put("game", connector.game.id());
                body.putAll(next.body);
            }
            underWay = connector.platform.call(next.route, body);
        }
    }

    /** A poll that fails is simply made again. */
    private void takeNews(Platform.Reply reply) {
        if (reply.text("error").isEmpty()) {
            takeStatus(reply);
        } else if (reply.text("error").equals("bad-pass")) {
            status = path -> "";
            members = new ArrayList<>();
            refresh();
        }
    }

    private void takeStatus(Platform.Reply reply) {
        if (!reply.text("error").isEmpty()) {
            problem = reply.text("message");
            return;
        }
        status = reply;
        members = new ArrayList<>();
        for (String at = "members.0."; !reply.text(at + "name").isEmpty(); at = "members." + members.size() + ".") {
            members.add(new Member(
                    reply.text(at + "name"),
                    members.isEmpty(),
                    reply.text(at + "you").equals("true")));
        }
        if (state() == State.MATCHED
                && !room().equals(joinedRoom)
                && reply.text("game").equals(connector.game.id())) {
            if (room().equals(player.get().room())) {
                // The page was loaded in that room, and is taking its seat back.
                joinedRoom = room();
            } else {
                rejoin();
            }
        }
    }

    private void takeStandings(Platform.Reply reply) {
        standings = new ArrayList<>();
        for (String at = "rows.0."; !reply.text(at + "rank").isEmpty(); at = "rows." + standings.size() + ".") {
            standings.add(new Standing(
                    number(reply, at + "rank"),
                    reply.text(at + "name"),
                    number(reply, at + "rating"),
                    reply.text(at + "you").equals("true")));
        }
        problem = reply.text("error").isEmpty() ? problem : reply.text("message");
    }

    private static int number(Platform.Reply reply, String path) {
        return reply.text(path).isEmpty() ? 0 : Integer.parseInt(reply.text(path));
    }
}
