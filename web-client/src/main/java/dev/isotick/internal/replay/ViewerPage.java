package dev.isotick.internal.replay;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.Segments;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int8Array;

/** {@code /replay}: opens the recording that the address names, or a file, and says why if it cannot. */
public final class ViewerPage {

    @JSFunctor
    private interface Status extends JSObject {
        JsObject get();
    }

    private final GameFrame screen = new GameFrame();
    private final Timeline timeline = new Timeline(this::withShowing);
    private final Buttons buttons = new Buttons(screen, this::withShowing);
    private @Nullable Opening opening;
    private @Nullable OpenRecording showing;

    /** Why nothing is playing, or null. */
    private @Nullable String problem;

    private ViewerPage() {}

    public static void main(String[] args) {
        Translation.load();
        new ViewerPage().start();
    }

    private void start() {
        publish(this::status);
        HTMLElement chooser = Browser.element("file");
        Browser.onClick("open", chooser::click);
        Browser.onClick("card-open", chooser::click);
        Browser.onKey("KeyO", chooser::click);
        RecordingLoader.onFile(chooser, file -> {
            for (String name : new String[] {"room", "tick", "seat"}) {
                Browser.setParameter(name, null);
            }
            RecordingLoader.readFile(file, new Opening(file.text("name"), false));
        });
        Browser.onSubmit("token-form", () -> {
            RecordingLoader.keepToken(Browser.input("token").getValue().trim());
            openRoom();
        });
        openRoom();

        frame();
    }

    private void openRoom() {
        String room = Browser.parameter("room");
        if (room != null) {
            RecordingLoader.fetchRoom(room, new Opening(Translation.say("this replay"), true));
        }
    }

    private void withShowing(Consumer<OpenRecording> action) {
        if (showing != null) {
            action.accept(showing);
        }
    }

    private void frame() {
        Window.requestAnimationFrame(timestamp -> {
            frame();
            withShowing(this::update);
        });
    }

    private void update(OpenRecording open) {
        open.catchUp();
        timeline.update(open);
        buttons.update(open);
        if (!open.remarks().equals(Browser.element("remarks").getTextContent())) {
            Browser.element("remarks").setTextContent(open.remarks());
        }
        if (!open.control.failure().isEmpty()) {
            fail(Translation.say("The replay cannot go on"), open.control.failure(), false);
        }
    }

    private void fail(String headline, String why, boolean askForToken) {
        showCard(headline, why, askForToken);
        problem = why;
    }

    private void showCard(String headline, String words, boolean askForToken) {
        showing = null;
        problem = null;
        screen.clear();
        HTMLDocument.current().getBody().setClassName("");
        Browser.element("remarks").setTextContent("");
        Browser.element("card-headline").setTextContent(headline);
        Browser.element("card-words").setTextContent(Translation.say(words));
        Browser.element("token-form").setHidden(!askForToken);
    }

    private JsObject status() {
        if (showing == null) {
            return JsObject.object()
                    .text("state", problem == null ? "connecting" : "closed")
                    .text("reason", problem);
        }
        showing.catchUp();
        ReplayControl control = showing.control;
        JsObject status = Objects.requireNonNull(screen.status())
                .text("room", showing.recording.header().room())
                .text("sync", showing.recording.header().sync())
                .text("checksum", Hash.hex(control.checksum()))
                .number("firstTick", showing.firstTick)
                .number("lastTick", showing.lastTick)
                .number("speed", control.speed());
        return showing.firstMismatch() < 0
                ? status.put("mismatch", null)
                : status.number("mismatch", showing.firstMismatch());
    }

    /** Returns a whole number from the address, or -1. */
    @JSBody(params = "name", script = """
            var text = new URLSearchParams(location.search).get(name);
            return /^[0-9]+$/.test(text) ? Math.min(+text, 2147483647) : -1;""")
    private static native int number(String name);

    @JSBody(params = "status", script = "window.isotick = {status: status};")
    private static native void publish(Status status);

    /** One attempt to open a recording. Each of its steps takes time, and a later attempt makes it void. */
    private final class Opening implements RecordingLoader.Reader {
        private final String name;
        private final boolean linkable;

        Opening(String name, boolean linkable) {
            this.name = Browser.isolated(name);
            this.linkable = linkable;
            opening = this;
            showCard(Translation.say("Opening {0}…", this.name), "", false);
        }

        @Override
        public void read(ArrayBuffer bytes, boolean asAdmin) {
            try {
                Segments segments = Segments.read(new Int8Array(bytes).toJavaArray());
                segments.all().forEach(Recording::buildInfo);
                Api.get(
                        "api/games",
                        games -> show(games, segments, bytes, asAdmin),
                        error -> refused(error.text("message"), false));
            } catch (Malformed e) {
                unplayable(String.valueOf(e.getMessage()));
            }
        }

        @Override
        public void refused(String why, boolean forbidden) {
            if (opening == this) {
                fail(Translation.say("Cannot play {0}", name), why, forbidden);
            }
        }

        private void unplayable(String clause) {
            refused(RecordingLoader.sentence(clause), false);
        }

        private void show(JsObject games, Segments segments, ArrayBuffer bytes, boolean asAdmin) {
            if (opening != this) {
                return;
            }
            Header header = segments.first().header();
            offerDownload(Browser.element("download"), bytes, header.game() + "-" + header.room() + ".isotick");
            int tick = number("tick");
            screen.show(
                    segments.at(tick),
                    control -> begin(
                            titleOf(header.game(), games),
                            new OpenRecording(segments, control, screen, this::unplayable, linkable, asAdmin, tick)),
                    this::unplayable);
        }

        /** A game that the server no longer has goes by its id. */
        private String titleOf(String id, JsObject games) {
            for (int i = 0; i < games.size(); i++) {
                if (games.at(i).text("id").equals(id)) {
                    return Translation.say(games.at(i).text("title"));
                }
            }
            return id;
        }

        private void begin(String title, OpenRecording opened) {
            Header header = opened.recording.header();
            HTMLDocument.current().setTitle(Translation.say("{0} replay", title));
            HTMLDocument.current().getBody().setClassName("showing");
            Browser.element("title").setTextContent(title);
            Browser.element("about")
                    .setTextContent(header.room() + " · " + header.sync() + " · " + date(header.startedAt()));
            opened.control.follow(number("seat") < opened.control.seats() ? number("seat") : -1);
            if (opened.markedTick >= 0) {
                opened.goTo(opened.markedTick);
                opened.catchUp();
            } else {
                opened.togglePlay();
            }
            showing = opened;
            timeline.open(opened);
            buttons.open(opened);
        }
    }

    @JSBody(
            params = {"link", "bytes", "name"},
            script = """
            URL.revokeObjectURL(link.href);
            link.href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
            link.download = name;""")
    private static native void offerDownload(HTMLElement link, ArrayBuffer bytes, String name);

    @JSBody(params = "iso", script = """
            var date = new Date(iso);
            return isNaN(date) ? iso : date.toLocaleString([], {dateStyle: 'medium', timeStyle: 'short'});""")
    private static native String date(String iso);
}
