package dev.isotick.internal.replay;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.recording.Gap;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The scrubber, and the clock and tick beside it. */
final class Timeline {
    private static final int MAX_GAPS_DRAWN = 100;

    private final HTMLInputElement scrubber = Browser.input("scrubber");
    private final HTMLInputElement tickBox = Browser.input("tick");
    private final HTMLElement marks = Browser.element("marks");
    private int shownTick = -1;
    private boolean mismatchMarked;

    /** Takes the way to act on whichever recording is open. */
    Timeline(Consumer<Consumer<OpenRecording>> withShowing) {
        Browser.on(scrubber, "input", event -> withShowing.accept(showing -> showing.goTo(whole(scrubber))));
        Browser.on(tickBox, "focus", event -> withShowing.accept(showing -> showing.step(0)));
        Browser.on(
                tickBox,
                "change",
                event -> withShowing.accept(showing -> {
                    if (!tickBox.getValue().isEmpty()) {
                        showing.goTo(whole(tickBox));
                    }
                    shownTick = -1;
                    Browser.blur(tickBox);
                }));
    }

    void open(OpenRecording showing) {
        scrubber.setAttribute("min", String.valueOf(showing.firstTick));
        scrubber.setAttribute("max", String.valueOf(showing.lastTick));
        Browser.element("length").setTextContent(showing.clock(showing.lastTick));
        marks.setTextContent("");
        for (Gap gap : showing.gaps.subList(0, Math.min(MAX_GAPS_DRAWN, showing.gaps.size()))) {
            mark(showing, "gap", gap.afterTick(), gap.resumeTick());
        }
        if (showing.markedTick >= 0) {
            mark(showing, "linked", showing.tick(), showing.tick());
        }
        shownTick = -1;
        mismatchMarked = false;
    }

    void update(OpenRecording showing) {
        int mismatch = showing.firstMismatch();
        if (mismatch >= 0 && !mismatchMarked) {
            mismatchMarked = true;
            mark(showing, "mismatch", mismatch, mismatch);
        }
        if (showing.tick() != shownTick) {
            shownTick = showing.tick();
            scrubber.setValue(String.valueOf(shownTick));
            scrubber.setAttribute("aria-valuetext", showing.clock(shownTick));
            tickBox.setValue(String.valueOf(shownTick));
            Browser.element("clock").setTextContent(showing.clock(shownTick));
            setShare(Browser.element("played"), "--to", showing.along(shownTick));
        }
    }

    private void mark(OpenRecording showing, String kind, int fromTick, int toTick) {
        HTMLElement mark = Browser.append(marks, "i", kind, "");
        setShare(mark, "--from", showing.along(fromTick));
        setShare(mark, "--to", showing.along(toTick));
    }

    @JSBody(params = "box", script = "return Math.max(0, Math.min(+box.value, 2147483647)) | 0;")
    private static native int whole(HTMLInputElement box);

    @JSBody(
            params = {"element", "name", "share"},
            script = "element.style.setProperty(name, share);")
    private static native void setShare(HTMLElement element, String name, double share);
}
