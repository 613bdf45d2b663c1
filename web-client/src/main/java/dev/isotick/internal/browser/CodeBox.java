package dev.isotick.internal.browser;

import org.teavm.jso.JSBody;

/** The form in which a player types a room's code. */
public final class CodeBox {
    private CodeBox() {}

    /** Has the page's form look each code up. The reply has the {@code room} and its {@code game}. */
    public static void attach(String server, Api.Reply found, Api.Reply failed) {
        Browser.on(Browser.element("code-form"), "submit", event -> {
            event.preventDefault();
            find(server, Browser.input("code-box").getValue(), found, failed);
        });
    }

    public static void find(String server, String code, Api.Reply found, Api.Reply failed) {
        Api.get(server + "api/codes/" + pathPart(code), found, failed);
    }

    @JSBody(params = "code", script = "return code.replace(/[^0-9a-z]/gi, '') || '-';")
    private static native String pathPart(String code);
}
