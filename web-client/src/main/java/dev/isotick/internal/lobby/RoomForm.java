package dev.isotick.internal.lobby;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Translation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** The settings of a new room. It offers only what the game allows. */
final class RoomForm {
    private static final int[] RATES = {10, 15, 20, 30, 60};

    private final JsObject game;
    private final HTMLElement fields;
    private final HTMLSelectElement mode;
    private final HTMLSelectElement seats;
    private final HTMLSelectElement bots;
    private final HTMLSelectElement sends;
    private final HTMLSelectElement audience;
    /** What reads each of the game's own options into a request. */
    private final List<Consumer<JsObject>> options = new ArrayList<>();

    /** Takes the game's entry from the server, and what to do with a request for a room. */
    RoomForm(HTMLElement parent, JsObject game, Consumer<JsObject> open) {
        this.game = game;
        HTMLElement details = Browser.append(parent, "details", "settings", "");
        Browser.append(details, "summary", "", Translation.say("Set up a room"));
        fields = Browser.append(details, "form", "", "");

        for (int i = 0; i < game.get("options").size(); i++) {
            offer(game.get("options").at(i));
        }
        mode = select(Translation.say("Mode"), "sync");
        for (int i = 0; i < game.get("modes").size(); i++) {
            option(mode, game.get("modes").text(String.valueOf(i)));
        }
        mode.setValue(game.text("sync"));

        seats = select(Translation.say("Seats"), "seats");
        count(seats, (int) game.number("fewestSeats"), (int) game.number("seats"), (int) game.number("seats"));
        bots = select(Translation.say("Computer players"), "bots");
        offerBots((int) game.number("bots"));
        Browser.on(seats, "change", event -> offerBots(number(bots)));

        sends = select(Translation.say("Updates a second"), "sendsPerSecond");
        option(sends, "usual");
        for (int rate : RATES) {
            if (rate <= game.number("maxRate")) {
                option(sends, String.valueOf(rate));
            }
        }

        audience = select(Translation.say("Open to"), "audience");
        option(audience, "friends");
        option(audience, "everyone");

        Browser.append(fields, "button", "button", Translation.say("Open the room"));
        Browser.onSubmit(fields, () -> open.accept(request()));
    }

    /** Returns an option's name as a player would write it: {@code turnSeconds} is "Turn seconds". */
    static String labelOf(String name) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            boolean startsWord = i > 0 && Character.isUpperCase(letter) && Character.isLowerCase(name.charAt(i - 1));
            words.append(startsWord ? " " : "")
                    .append(
                            i == 0
                                    ? Character.toUpperCase(letter)
                                    : startsWord
                                            ? Character.toLowerCase(letter)
                                            : letter == '-' || letter == '_' ? ' ' : letter);
        }
        return Translation.say(words.toString());
    }

    private JsObject request() {
        JsObject chosen = JsObject.object();
        options.forEach(option -> option.accept(chosen));
        JsObject request = JsObject.object()
                .put("options", chosen)
                .text("game", game.text("id"))
                .text("sync", mode.getValue())
                .number("seats", number(seats))
                .number("bots", number(bots))
                .flag("private", audience.getSelectedIndex() == 0);
        return sends.getSelectedIndex() == 0 ? request : request.number("sendsPerSecond", number(sends));
    }

    private void offer(JsObject option) {
        String name = option.text("name");
        String label = labelOf(name);
        String type = option.text("type");
        if (type.equals("choice") || type.equals("flag")) {
            HTMLSelectElement select = select(label, "option." + name);
            JsObject choices = type.equals("flag")
                    ? JsObject.object().text("0", "false").text("1", "true")
                    : option.get("choices");
            for (String index : choices.keys()) {
                option(select, choices.text(index).toLowerCase(Locale.ROOT));
            }
            select.setValue(option.text("default").toLowerCase(Locale.ROOT));
            options.add(chosen -> chosen.text(name, select.getValue()));
            return;
        }
        HTMLInputElement box =
                (HTMLInputElement) Browser.append(Browser.append(fields, "label", "", label), "input", "", "");
        box.setName("option." + name);
        box.setType(type);
        for (String bound : new String[] {"min", "max", "maxLength"}) {
            box.setAttribute(bound, option.text(bound));
        }
        box.setValue(option.text("default"));
        options.add(chosen -> chosen.text(name, box.getValue()));
    }

    private void offerBots(int wanted) {
        int most = game.number("hasComputer") != 0 ? number(seats) : 0;
        count(bots, 0, most, Math.min(wanted, most));
    }

    private HTMLSelectElement select(String label, String name) {
        HTMLElement select = Browser.append(Browser.append(fields, "label", "", label), "select", "", "");
        select.setAttribute("name", name);
        return (HTMLSelectElement) select;
    }

    private static void count(HTMLSelectElement select, int from, int to, int chosen) {
        select.clear();
        for (int i = from; i <= to; i++) {
            option(select, String.valueOf(i));
        }
        select.setSelectedIndex(chosen - from);
        select.setDisabled(from == to);
    }

    private static void option(HTMLSelectElement select, String text) {
        Browser.append(select, "option", "", Translation.say(text)).setAttribute("value", text);
    }

    private static int number(HTMLSelectElement select) {
        return Integer.parseInt(select.getValue());
    }
}
