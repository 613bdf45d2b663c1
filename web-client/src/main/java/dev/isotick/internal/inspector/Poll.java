package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.function.Supplier;
import org.teavm.jso.browser.Window;

/** Asks one route again and again, one request at a time. It rests while the tab is hidden, so an unseen page is free. */
final class Poll {
    private final Admin admin;
    private final int everyMs;
    private final Supplier<String> route;
    private final Api.Reply done;
    private final Api.Reply failed;

    /** Numbers the requests. Only the newest one's answer counts. */
    private int turn;

    private int timer;

    Poll(Admin admin, int everyMs, Supplier<String> route, Api.Reply done, Api.Reply failed) {
        this.admin = admin;
        this.everyMs = everyMs;
        this.route = route;
        this.done = done;
        this.failed = failed;
    }

    /** Asks at once, and goes on from there. */
    void now() {
        stop();
        int mine = turn;
        if (Browser.isHidden() || !admin.hasToken()) {
            timer = Window.setTimeout(this::now, Math.min(everyMs, 200));
        } else {
            admin.get(route.get(), reply -> answered(mine, done, reply), error -> answered(mine, failed, error));
        }
    }

    void stop() {
        turn++;
        Window.clearTimeout(timer);
    }

    private void answered(int asked, Api.Reply handler, JsObject reply) {
        if (asked == turn) {
            timer = Window.setTimeout(this::now, everyMs);
            handler.accept(reply);
        }
    }
}
