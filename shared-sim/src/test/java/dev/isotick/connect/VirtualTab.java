package dev.isotick.connect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.session.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** One load of a page: a connector, and the platform under it. */
final class VirtualTab implements Platform, ConnectorListener {
    private static final int HTTP_TIMEOUT_MS = 10_000;

    final VirtualDevice device;
    final Connector connector;
    final List<String> notices = new ArrayList<>();
    final List<StopReason> declines = new ArrayList<>();
    final List<VirtualLink> links = new ArrayList<>();
    final List<String> routes = new ArrayList<>();
    boolean frozen;

    /** How many of its next calls are carried out, and never answered. */
    int repliesToLose;

    private final VirtualServer server;
    private final Map<String, String> storage;
    private final List<Call> calls = new ArrayList<>();

    VirtualTab(VirtualServer server, VirtualDevice device, PlayRequest request) {
        this(server, device, request, Map.of());
    }

    private VirtualTab(VirtualServer server, VirtualDevice device, PlayRequest request, Map<String, String> storage) {
        this.server = server;
        this.device = device;
        this.storage = new HashMap<>(storage);
        connector = new Connector(VirtualServer.GAME, this, this).play(request);
        server.tabs.add(this);
    }

    /** Returns a new tab with this one's address and storage. */
    VirtualTab duplicate() {
        return new VirtualTab(server, device, connector.request().again(""), storage);
    }

    VirtualTab reload() {
        close();
        return duplicate();
    }

    void close() {
        connector.setHidden(true);
        connector.suspend();
        server.tabs.remove(this);
    }

    boolean plays() {
        return connector.state() == Session.State.PLAYING;
    }

    VirtualTab awaitPlay() {
        server.runUntil("it plays", 40, () -> plays() || connector.stopReason() != null);
        assertThat(connector.stopReason()).isNull();
        return this;
    }

    StopReason awaitStop(double maxSeconds) {
        server.runUntil("it stops", maxSeconds, () -> connector.stopReason() != null);
        return connector.stopReason();
    }

    int seat() {
        return connector.session().seat();
    }

    String room() {
        return connector.place().room();
    }

    void frame() {
        calls.removeIf(Call::advance);
        links.removeIf(link -> !link.advance());
        if (!frozen) {
            connector.poll(server.nowMs);
        }
    }

    @Override
    public void notice(String words) {
        notices.add(words);
    }

    @Override
    public void declined(StopReason why) {
        declines.add(why);
    }

    @Override
    public Supplier<Reply> call(String route, Map<String, Object> body) {
        routes.add(route);
        Call call = new Call(route, body);
        calls.add(call);
        return () -> call.reply == null ? null : path -> call.reply.getOrDefault(path, "");
    }

    @Override
    public Link openWebSocket(String url) {
        links.add(new VirtualLink(server, device, url, true));
        return links.get(links.size() - 1);
    }

    @Override
    public boolean hasWebTransport() {
        return true;
    }

    @Override
    public Link openWebTransport(String url, String[] certificateHashes) {
        links.add(new VirtualLink(server, device, url, false));
        return links.get(links.size() - 1);
    }

    @Override
    public String recall(String key, boolean forThisTab) {
        return (forThisTab ? storage : device.storage).getOrDefault(key, "");
    }

    @Override
    public void remember(String key, String value, boolean forThisTab) {
        (forThisTab ? storage : device.storage).put(key, value);
    }

    @Override
    public int randomSeed() {
        return server.dice.bits();
    }

    @Override
    public String describe() {
        return "a test";
    }

    private final class Call {
        private static final Map<String, String> NO_ANSWER =
                VirtualServer.refusal(Reply.UNREACHABLE, "The server cannot be reached.");

        private final String route;
        private final Map<String, Object> body;
        private final double startMs = server.nowMs;
        private final int network = device.network;
        private boolean dead = device.deadConnections > 0;
        private Map<String, String> answer;
        private Map<String, String> reply;

        Call(String route, Map<String, Object> body) {
            this.route = route;
            this.body = body;
            device.deadConnections = Math.max(0, device.deadConnections - 1);
        }

        /** Returns whether it is over. */
        boolean advance() {
            double ageMs = server.nowMs - startMs;
            dead |= network != device.network || !device.online;
            if (!dead && answer == null && ageMs >= device.rttMs / 2.0) {
                answer = server.up ? server.answer(route, body) : NO_ANSWER;
                dead = repliesToLose-- > 0;
            }
            reply = ageMs >= HTTP_TIMEOUT_MS ? NO_ANSWER : !dead && ageMs >= device.rttMs ? answer : null;
            return reply != null;
        }
    }
}
