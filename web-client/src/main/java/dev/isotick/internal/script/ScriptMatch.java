package dev.isotick.internal.script;

import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.Place;
import dev.isotick.connect.PlayRequest;
import dev.isotick.game.Axis;
import dev.isotick.game.Button;
import dev.isotick.game.Chat;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Input;
import dev.isotick.game.Message;
import dev.isotick.game.Pad;
import dev.isotick.game.Pointer;
import dev.isotick.game.Stick;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.client.view.Row;
import dev.isotick.internal.devices.TouchControls;
import dev.isotick.internal.play.Match;
import dev.isotick.internal.play.Status;
import dev.isotick.internal.shell.Tab;
import dev.isotick.internal.store.RowShape;
import dev.isotick.page.Area;
import dev.isotick.page.PageAccess;
import dev.isotick.page.Shell;
import dev.isotick.page.Words;
import dev.isotick.session.Delivery;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import dev.isotick.session.To;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.world.Data;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLElement;

/** The {@code Match} object that a script holds. {@link Declarations} describes it. */
public final class ScriptMatch implements ConnectorListener {
    @JSFunctor
    interface Method extends JSObject {
        @Nullable
        JSObject call(JsObject arguments);
    }

    public final JsObject handle = JsObject.object();

    final Topics topics = Topics.create();

    private final Match match;
    private final Game game;
    private final ScriptView scene;
    private final ScriptControls controls;

    public ScriptMatch(Match match, HTMLElement surface) {
        this.match = match;
        controls = new ScriptControls(match, surface);
        game = match.game;
        scene = new ScriptView(game.rulebook().layout);
        match.listeners.add(this);
        define(handle, "onFrame", arguments -> topics.add("frame", arguments.at(0)));
        define(handle, "on", this::onEvent);
        define(
                handle,
                "onMessage",
                arguments -> topics.add("message " + message(arguments).name(), arguments.at(1)));
        define(handle, "onRefused", arguments -> topics.add("refused", arguments.at(0)));
        define(handle, "onClosed", arguments -> topics.add("closed", arguments.at(0)));
        define(handle, "setInput", this::setInput);
        define(handle, "bind", arguments -> {
            controls.bind(arguments.text("0"), listOf(arguments.at(1)), arguments.child("2"));
            return null;
        });
        define(handle, "showTouch", arguments -> {
            TouchControls touch = controls.sensors().touch;
            if (arguments.has("1")) {
                touch.show(arguments.text("1"), arguments.number("0") != 0);
            } else {
                touch.show(arguments.number("0") != 0);
            }
            return null;
        });
        define(
                handle,
                "usingTouch",
                arguments -> JSBoolean.valueOf(controls.sensors().touch.inUse()));
        define(handle, "say", arguments -> {
            Object[] values = new Object[Math.max(0, arguments.size() - 1)];
            for (int i = 0; i < values.length; i++) {
                values[i] = arguments.text(String.valueOf(i + 1));
            }
            return JSString.valueOf(Words.say(arguments.text("0"), values));
        });
        define(handle, "mute", arguments -> {
            match.muted.set(arguments.text("0"), !arguments.has("1") || arguments.number("1") != 0);
            return null;
        });
        define(handle, "act", this::act);
        define(handle, "send", this::send);
        define(handle, "status", arguments -> Status.of(match));
        define(handle, "invite", arguments -> {
            Place place = match.connector.place();
            return place == null
                    ? null
                    : JsObject.object().text("url", place.invite()).text("code", place.code());
        });
        define(handle, "onNotice", arguments -> topics.add("notice", arguments.at(0)));
        define(handle, "onIdle", arguments -> topics.add("idle", arguments.at(0)));
        define(handle, "setName", arguments -> {
            match.connector.name(arguments.text("0"));
            return null;
        });
        define(handle, "playAgain", arguments -> {
            if (!match.isOverForGood() && match.stopReason() != null) {
                match.connector.playAgain();
            }
            return null;
        });
        define(handle, "leave", arguments -> {
            match.abandon();
            controls.close();
            return null;
        });
        // A window that loses focus hears of no releases.
        Browser.on(
                Window.current(),
                "blur",
                event -> match.withPlayer(session -> {
                    for (int player = 0; player < game.playersPerConnection(); player++) {
                        session.pad(player).release();
                    }
                }));
    }

    public void attach(Session session) {
        scene.clear();
        for (Message message : GameAccess.declared(game, Message.class)) {
            session.messages().on(message, delivery -> deliver(message, delivery));
        }
    }

    /** Adds parties, queues and leaderboards. It takes who the player is just now, and what joins a room. */
    void addMatchmaking(Supplier<PlayRequest> player, Consumer<PlayRequest> play) {
        handle.put("matchmaking", ScriptMatchmaking.of(match, topics, player, play));
    }

    /** Adds what only Isotick's own page has. */
    public void inPage(Tab tab) {
        // It listens before the page does, so that a key which the view goes on to bind is the game's.
        controls.sensors();
        Shell shell = PageAccess.newShell();
        PageAccess.attach(shell, tab);
        addMatchmaking(() -> match.request.name(shell.name()), tab::play);
        define(handle, "onRefused", arguments -> {
            tab.notices.showsRefusals = false;
            return topics.add("refused", arguments.at(0));
        });
        define(handle, "playAgain", arguments -> {
            shell.playAgain();
            return null;
        });
        define(handle, "start", arguments -> {
            JsObject asked = arguments.child("0");
            shell.play(usual -> (asked.has("code") ? usual.code(asked.text("code")) : usual)
                    .inPrivate(asked.number("private") != 0)
                    .offline(usual.offline() || asked.number("offline") != 0));
            return null;
        });
        define(handle, "setName", arguments -> {
            shell.setName(arguments.text("0"));
            match.connector.name(arguments.text("0"));
            return null;
        });
        define(handle, "freeArea", arguments -> plain(controls.camera.freeArea()));
        define(
                handle,
                "freeSpot",
                arguments -> plain(controls.camera.freeSpot(
                        arguments.number("0"), arguments.number("1"), arguments.number("2"), arguments.number("3"))));
    }

    public void control(Session session) {
        controls.apply(session);
    }

    public void draw(Session session) {
        session.view();
        topics.tell("frame", scene.show(SessionAccess.stage(session)), null);
    }

    @Override
    public void removed(EntityView entity) {
        scene.remove(entity.id());
    }

    @Override
    public void heard(EventView event) {
        tell("heard", event);
    }

    @Override
    public void confirmed(EventView event) {
        tell("confirmed", event);
    }

    @Override
    public void cancelled(EventView event) {
        tell("cancelled", event);
    }

    @Override
    public void refused(String name, String reason) {
        topics.tell("refused", JsObject.object().text("name", name).text("reason", Translation.say(reason)), null);
    }

    @Override
    public void notice(String words) {
        topics.tell("notice", JsObject.object().text("message", Translation.say(words)), null);
    }

    @Override
    public void idle(int secondsLeft) {
        topics.tell("idle", JsObject.object().number("secondsLeft", secondsLeft), null);
    }

    private void deliver(Message message, Delivery delivery) {
        Chat chat = game.chat();
        if (chat == null
                || !chat.message().equals(message)
                || delivery.fromHost()
                || !match.muted.has(delivery.name())) {
            topics.tell(
                    "message " + message.name(),
                    Fields.show(Row.of(delivery.data()), JsObject.object()),
                    JsObject.object()
                            .number("seat", delivery.seat())
                            .text("name", delivery.name())
                            .flag("host", delivery.fromHost()));
        }
    }

    private void tell(String when, EventView event) {
        Row row = (Row) event;
        String topic = when + " " + row.shape.name;
        if (topics.has(topic)) {
            topics.tell(
                    topic,
                    Fields.show(
                            row,
                            JsObject.object().number("subject", event.subject()).number("tick", event.tick())),
                    null);
        }
    }

    private JSObject onEvent(JsObject arguments) {
        Event event =
                NameLookup.named(arguments.text("0"), GameAccess.declared(game, Event.class), Event::name, "an event");
        String when = arguments.text("2").isEmpty() ? "heard" : arguments.text("2");
        NameLookup.named(when, Arrays.asList("heard", "confirmed", "cancelled"), each -> each, "a stage of an event");
        return topics.add(when + " " + event.name(), arguments.at(1));
    }

    /** A slip is an error even while there is no match, so it shows at once. */
    private @Nullable JSObject setInput(JsObject arguments) {
        JsObject given = arguments.child("0");
        Pad pad = pad(arguments.number("1"));
        for (String name : given.keys()) {
            Input input = NameLookup.named(name, GameAccess.declared(game, Input.class), Input::name, "an input");
            if (input instanceof Button button) {
                pad.set(button, given.number(name) != 0);
            } else if (input instanceof Axis axis) {
                pad.set(axis, (int) Math.max(-1e9, Math.min(1e9, Fields.number(given, name, name))));
            } else {
                double x = Fields.number(given.child(name), "x", name + ".x");
                double y = Fields.number(given.child(name), "y", name + ".y");
                if (input instanceof Stick stick) {
                    pad.set(stick, x, y);
                } else {
                    pad.set((Pointer) input, x, y);
                }
            }
        }
        return null;
    }

    private JSObject act(JsObject arguments) {
        RowShape shape =
                NameLookup.named(arguments.text("0"), Declarations.actions(game), each -> each.name, "an action");
        return JSBoolean.valueOf(
                pad(arguments.number("2")).act(Fields.read(shape, arguments.child("1"))) && match.player() != null);
    }

    private JSObject send(JsObject arguments) {
        Data contents = Fields.read(GameAccess.kind(message(arguments)).shape, arguments.child("1"));
        String whom = arguments.text("2").isEmpty() ? "all" : arguments.text("2");
        To to = arguments.isNumber("2")
                ? To.seat((int) arguments.number("2"))
                : NameLookup.named(
                        whom,
                        Arrays.asList(To.ALL, To.OTHERS, To.HOST),
                        each -> each.equals(To.ALL) ? "all" : each.equals(To.HOST) ? "host" : "others",
                        "a seat's number or an audience");
        Session session = match.player();
        return JSBoolean.valueOf(session != null && session.messages().send(to, contents));
    }

    private Message message(JsObject arguments) {
        return NameLookup.named(
                arguments.text("0"), GameAccess.declared(game, Message.class), Message::name, "a message");
    }

    /** Returns a player's pad, or outside a match, one that nothing reads. */
    private Pad pad(double player) {
        Session session = match.player();
        return session == null ? GameAccess.newPad(game.rulebook()) : session.pad((int) player);
    }

    private static JsObject plain(Area area) {
        return JsObject.object()
                .number("left", area.left())
                .number("top", area.top())
                .number("right", area.right())
                .number("bottom", area.bottom());
    }

    @JSBody(params = "oneOrMore", script = "return [].concat(oneOrMore);")
    private static native JsObject listOf(JsObject oneOrMore);

    @JSBody(
            params = {"handle", "name", "method"},
            script = "handle[name] = function () { return method(Array.from(arguments)); };")
    static native void define(JsObject handle, String name, Method method);
}
