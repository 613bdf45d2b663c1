package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The page's one dialog, which asks before something that cannot be undone, or says why a request failed. */
final class Dialog {
    private Dialog() {}

    /** Asks, and on a yes hands over the reason that was typed for the players. */
    static void confirm(String question, String verb, Consumer<String> then) {
        Browser.input("reason").setValue("");
        Browser.element("confirm").setTextContent(verb);
        open(question, true, yes -> then.accept(Browser.input("reason").getValue()));
    }

    static void report(JsObject error) {
        open(error.text("message"), false, yes -> {});
    }

    /** Takes back a question that no longer applies, if it is the one being asked. */
    static void withdraw(String verb) {
        if (!Browser.element("confirm").isHidden()
                && verb.equals(Browser.element("confirm").getTextContent())) {
            close(Browser.element("dialog"));
        }
    }

    private static void open(String words, boolean asking, Api.Reply confirmed) {
        Browser.element("question").setTextContent(words);
        Browser.element("reason-label").setHidden(!asking);
        Browser.element("seat-ban").setHidden(true);
        Browser.element("confirm").setHidden(!asking);
        Browser.element("cancel").setTextContent(asking ? "Cancel" : "Close");
        show(Browser.element("dialog"), confirmed);
    }

    @JSBody(
            params = {"dialog", "confirmed"},
            script = """
            dialog.onsubmit = function (event) { if (event.submitter.id === 'confirm') confirmed({}); };
            if (!dialog.open) dialog.showModal();""")
    private static native void show(HTMLElement dialog, Api.Reply confirmed);

    @JSBody(params = "dialog", script = "dialog.close();")
    private static native void close(HTMLElement dialog);
}
