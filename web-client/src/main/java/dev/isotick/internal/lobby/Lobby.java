package dev.isotick.internal.lobby;

import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Credential;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.control.RoomLinks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Lists the games and their open rooms, keeps the player's name, and makes invite links. */
public final class Lobby {
    private static final int REFRESH_MS = 3000;
    private static final int MAX_ROOMS = 100;

    private final HTMLInputElement name = Browser.input("name");
    private final HTMLElement problem = Browser.element("problem");

    private String shownRooms = "";

    private Lobby() {}

    public static void main(String[] args) {
        Translation.load();
        new Lobby().start();
    }

    private void start() {
        // It leaves the address at once, before anybody can copy that.
        Credential.current("");
        offerReplay(Browser.recall("last-replay", false));
        name.setValue(Objects.requireNonNullElse(Browser.recall("name", false), ""));
        Browser.on(name, "input", event -> keepName());
        if (Browser.parameter("room") != null || Browser.parameter("ROOM") != null) {
            say("That room has closed. Start a new match below.");
        } else if (Browser.parameter("code") != null) {
            find(Objects.requireNonNull(Browser.parameter("code")));
        } else if (Browser.parameter("game") != null) {
            say("This server has no such game. These are the ones it has.");
        }
        Browser.onSubmit("player", () -> {
            HTMLElement play = HTMLDocument.current().querySelector(".play");
            if (play != null) {
                play.click();
            }
        });
        Browser.onSubmit("code-form", () -> find(Browser.input("code-box").getValue()));
        Api.get("api/games", this::showGames, this::failed);
        refreshRooms();
        Window.setInterval(this::refreshRooms, REFRESH_MS);
    }

    private void find(String typed) {
        String code = RoomLinks.roomIn(typed);
        Api.get(
                "api/codes/" + (code.isEmpty() ? "-" : code),
                found -> Window.current().getLocation().assign("?room=" + found.text("room")),
                this::failed);
    }

    /** Shows the link if the server has that recording, and will share it by now. */
    @JSBody(params = "address", script = """
            var parts = /^replay\\?room=(\\w+).*#(key=\\w+)$/.exec(address);
            if (parts) fetch('api/recordings/' + parts[1] + '?' + parts[2], {method: 'HEAD'}).then(function (reply) {
              document.getElementById('last-replay').href = address;
              document.getElementById('last-replay').hidden = !reply.ok;
            }, function () {});""")
    private static native void offerReplay(@Nullable String address);

    private void keepName() {
        Browser.remember("name", name.getValue(), false);
        Browser.remember("name", name.getValue(), true);
    }

    private void showGames(JsObject games) {
        for (int i = 0; i < games.size(); i++) {
            JsObject game = games.at(i);
            if (game.text("page").equals("false")) {
                continue;
            }
            String id = game.text("id");
            HTMLElement card = Browser.append(Browser.element("games"), "article", "game", "");
            if (!game.text("cover").isEmpty()) {
                HTMLElement cover = Browser.append(card, "img", "cover", "");
                cover.setAttribute("src", game.text("cover"));
                cover.setAttribute("alt", "");
            }
            HTMLElement body = Browser.append(card, "div", "body", "");
            Browser.append(body, "h2", "", Translation.say(game.text("title")));
            Browser.append(body, "p", "", Translation.say(game.text("description")));
            HTMLElement choices = Browser.append(body, "div", "choices", "");
            link(choices, "button primary play", "Play", "?game=" + id);
            HTMLElement invite = Browser.append(choices, "button", "button", Translation.say("Invite friends"));
            link(choices, "button", "Play offline", "?game=" + id + "&offline");
            for (int players = 2; players <= game.number("playersPerConnection"); players++) {
                link(choices, "button", players + " on one keyboard", "?game=" + id + "&players=" + players);
            }
            Invitation invitation = new Invitation(body, this::keepName);
            new RoomForm(body, game, invitation::open);
            Browser.on(invite, "click", event -> invitation.inviteFriends(id));
        }
    }

    private void refreshRooms() {
        if (!Browser.isHidden()) {
            Api.get("api/rooms", this::showRooms, error -> showRooms(JsObject.array()));
        }
    }

    private void showRooms(JsObject rooms) {
        List<JsObject> lively = new ArrayList<>();
        StringBuilder summary = new StringBuilder();
        for (int i = 0; i < rooms.size() && lively.size() < MAX_ROOMS; i++) {
            JsObject room = rooms.at(i);
            if (room.number("players") > 0 && !room.text("page").equals("false")) {
                lively.add(room);
                summary.append(room.text("id")).append(room.text("players")).append(room.text("locked"));
            }
        }
        // Making the list again would take the keyboard's focus out of it.
        if (shownRooms.equals(summary.toString())) {
            return;
        }
        shownRooms = summary.toString();
        Browser.element("rooms").clear();
        Browser.element("open-rooms").setHidden(lively.isEmpty());
        for (JsObject room : lively) {
            HTMLElement row = Browser.append(Browser.element("rooms"), "li", "", "");
            Browser.append(row, "strong", "", Translation.say(room.text("title")));
            Browser.append(row, "span", "", describe(room));
            link(row, "button", "Watch", "?room=" + room.text("id") + "&spectate");
            if (room.number("players") < room.number("seats") && room.number("locked") == 0) {
                link(row, "button", "Join", "?room=" + room.text("id"));
            }
        }
    }

    private static String describe(JsObject room) {
        StringBuilder words =
                new StringBuilder(Translation.say(room.text("players") + " of " + room.text("seats") + " seats") + " · "
                        + room.text("sync"));
        for (String option : room.get("options").keys()) {
            words.append(" · ")
                    .append(RoomForm.labelOf(option))
                    .append(' ')
                    .append(Browser.isolated(room.get("options").text(option)));
        }
        return words + (room.number("locked") != 0 ? " · " + Translation.say("under way") : "");
    }

    private void link(HTMLElement parent, String className, String label, String address) {
        HTMLElement link = Browser.append(parent, "a", className, Translation.say(label));
        link.setAttribute("href", address);
        Browser.on(link, "click", event -> keepName());
    }

    private void failed(JsObject error) {
        say(error.text("message"));
    }

    private void say(String words) {
        problem.setTextContent(Translation.say(words));
        problem.setHidden(false);
    }
}
