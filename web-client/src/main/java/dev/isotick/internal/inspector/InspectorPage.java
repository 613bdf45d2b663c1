package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import java.util.Objects;
import org.teavm.jso.browser.Window;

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
}
