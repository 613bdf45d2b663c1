package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import java.util.Objects;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Asks for the token if it must, and then shows all rooms, or the one that the address names. */
public final class InspectorPage {
    private final Admin admin = new Admin(() -> showSignIn("That is not this server’s admin token."));

    public void start() {
        admin.takeTokenFromAddress();
        Browser.on(Window.current(), "hashchange", event -> {
            if (admin.takeTokenFromAddress()) {
                showSignIn("");
            }
        });
        Browser.on(Browser.element("sign-in"), "submit", event -> {
            event.preventDefault();
            admin.useToken(Browser.input("token").getValue().trim());
            Browser.input("token").setValue("");
            showSignIn("");
        });
        showSignIn("");

        String room = Objects.requireNonNullElse(Browser.parameter("room"), "");
        if (room.isEmpty()) {
            new RoomList(admin).start();
            new QueueList(admin).start();
            new BanList(admin).start();
            new RecordingList(admin).start();
        } else {
            new RoomView(admin, room).start();
        }
        new DesyncList(admin, room).start();
    }

    /** Shows the form if there is no token, and the inspector if there is. */
    private void showSignIn(String problem) {
        Formats.say("token-problem", problem);
        Browser.element("sign-in").setHidden(admin.hasToken());
        Browser.element("inside").setHidden(!admin.hasToken());
        if (!admin.hasToken()) {
            Browser.element("token").focus();
        }
    }

    /** Runs another tool, unless its page is only for the admin and this is not they. Anybody else goes to sign in. */
    public static void whenAllowed(Runnable tool) {
        if (HTMLDocument.current().getBody().getClassName().equals("open")) {
            tool.run();
            return;
        }
        Admin admin = new Admin(() -> {});
        admin.takeTokenFromAddress();
        if (admin.hasToken()) {
            admin.get(
                    "rooms",
                    rooms -> tool.run(),
                    refused -> Window.current().getLocation().replace("./"));
        } else {
            Window.current().getLocation().replace("./");
        }
    }
}
