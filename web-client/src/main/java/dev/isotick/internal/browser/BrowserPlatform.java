package dev.isotick.internal.browser;

import dev.isotick.connect.Link;
import dev.isotick.connect.Platform;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** One server, as a page reaches it. */
public final class BrowserPlatform implements Platform {
    private final String server;
    private final String keySuffix;
    private final Runnable onNews;
    private final Runnable onMissingPart;
    private boolean fetching;

    /**
     * Takes the server's address with its last slash, or nothing for the page's own; what tells this player from others
     * in the same tab; what to do when a packet or a reply has come; and what to do if a part of the page cannot be loaded.
     */
    public BrowserPlatform(String server, String frame, Runnable onNews, Runnable onMissingPart) {
        this.onMissingPart = onMissingPart;
        this.server = server;
        keySuffix = frame.isEmpty() ? "" : "." + frame;
        this.onNews = onNews;
    }

    @Override
    public Supplier<@Nullable Reply> call(String route, @Nullable Map<String, Object> body) {
        @Nullable Reply[] reply = {null};
        Api.Reply take = json -> {
            // A proxy may pass sockets only under the address by which the page reaches the server.
            if (json.has("path")) {
                json.text("url", socketAt(server + json.text("path")));
            }
            reply[0] = path -> textAt(json, path);
            onNews.run();
        };
        if (body == null) {
            Api.get(server + route, take, take);
        } else {
            Api.post(server + route, toJson(body), take, take);
        }
        return () -> reply[0];
    }

    @Override
    public Link openWebSocket(String url) {
        return new BrowserSocket(url, onNews);
    }

    /** A page that is not from HTTPS or from this machine has none, whatever its browser. */
    @Override
    public boolean hasWebTransport() {
        return BrowserDatagrams.isSupported();
    }

    @Override
    public Link openWebTransport(String url, String[] certificateHashes) {
        return new BrowserDatagrams(url, certificateHashes, onNews);
    }

    @Override
    public String recall(String key, boolean forThisTab) {
        return Objects.requireNonNullElse(Browser.recall(keyOf(key, forThisTab), forThisTab), "");
    }

    @Override
    public void remember(String key, String value, boolean forThisTab) {
        Browser.remember(keyOf(key, forThisTab), value, forThisTab);
    }

    @Override
    public boolean hasPart(String part) {
        if (!Parts.has(part) && !fetching) {
            fetching = true;
            Parts.load(part, () -> fetched(onNews), () -> fetched(onMissingPart));
        }
        return Parts.has(part);
    }

    @Override
    public double stopwatchMs() {
        return Browser.nowMs();
    }

    @Override
    public int randomSeed() {
        return Browser.randomSeed();
    }

    @Override
    public String describe() {
        return Browser.userAgent();
    }

    private void fetched(Runnable next) {
        fetching = false;
        next.run();
    }

    /** Pages of one site may join different servers, and none must be shown another's token. */
    private String keyOf(String key, boolean forThisTab) {
        return key + keySuffix + (forThisTab ? "" : server);
    }

    private static JsObject toJson(Map<?, ?> map) {
        JsObject json = JsObject.object();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            String key = (String) entry.getKey();
            Object value = entry.getValue();
            if (value instanceof Map<?, ?> inner) {
                json.put(key, toJson(inner));
            } else if (value instanceof Integer number) {
                json.number(key, number);
            } else if (value instanceof Boolean flag) {
                json.flag(key, flag);
            } else {
                json.text(key, (String) value);
            }
        }
        return json;
    }

    @JSBody(
            params = {"json", "path"},
            script = """
            var value = path.split('.').reduce(function (at, key) { return at && at[key]; }, json);
            return value == null ? '' : String(value);""")
    private static native String textAt(JsObject json, String path);

    @JSBody(params = "address", script = "return new URL(address, location.href).href.replace(/^http/, 'ws');")
    private static native String socketAt(String address);
}
