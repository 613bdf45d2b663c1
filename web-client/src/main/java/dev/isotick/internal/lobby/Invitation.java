package dev.isotick.internal.lobby;

import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Credential;
import dev.isotick.internal.browser.Invite;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Translation;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Opens a room of one game, and shows how friends get in. */
final class Invitation {
    private final HTMLElement place;
    private final Runnable entering;
    /** The room that "Invite friends" last opened. Its link may have been sent, so another press must not replace it. */
    private @Nullable JsObject friendsRoom;

    private boolean asking;

    Invitation(HTMLElement parent, Runnable entering) {
        this.entering = entering;
        place = Browser.append(parent, "div", "invitation", "");
    }

    void inviteFriends(String game) {
        JsObject request = JsObject.object().text("game", game).flag("private", true);
        JsObject earlier = friendsRoom;
        if (earlier == null) {
            ask(request, room -> friendsRoom = room);
        } else {
            Api.get(
                    "api/codes/" + earlier.text("id"),
                    open -> show(earlier),
                    closed -> ask(request, room -> friendsRoom = room));
        }
    }

    void open(JsObject request) {
        ask(request, room -> {});
    }

    private void ask(JsObject request, Consumer<JsObject> opened) {
        if (asking) {
            return;
        }
        asking = true;
        Api.post(
                "api/rooms",
                request.text("credential", Credential.current("")),
                room -> {
                    asking = false;
                    opened.accept(room);
                    show(room);
                },
                error -> {
                    asking = false;
                    if (error.text("error").equals("denied")) {
                        Credential.drop("");
                    }
                    place.clear();
                    Browser.append(place, "p", "refused", Translation.say(error.text("message")))
                            .setAttribute("role", "alert");
                    reveal(place);
                });
    }

    private void show(JsObject room) {
        place.clear();
        Invite invite = Invite.of(room);
        HTMLElement words = Browser.append(place, "p", "", "");
        words.setAttribute("role", "status");
        HTMLInputElement box = (HTMLInputElement) Browser.append(place, "input", "", "");
        box.setReadOnly(true);
        box.setAttribute("aria-label", Translation.say("Invite link"));
        box.setValue(invite.url());
        HTMLElement enter = Browser.append(place, "a", "button primary", Translation.say("Enter the room"));
        enter.setAttribute("href", "?room=" + room.text("id"));
        Browser.on(enter, "click", event -> entering.run());
        Browser.append(
                Browser.append(place, "p", "", Translation.say("Or read out the code") + " "), "b", "", invite.code());
        String who = Translation.say(
                room.number("private") != 0
                        ? "Only people who have this link or its code can join."
                        : "Anyone can join. This link leads straight in.");
        words.setTextContent((Browser.copy(box) ? Translation.say("Copied.") + " " : "") + invite.advice(who));
        reveal(place);
    }

    @JSBody(params = "element", script = "element.scrollIntoView({block: 'nearest'});")
    private static native void reveal(HTMLElement element);
}
