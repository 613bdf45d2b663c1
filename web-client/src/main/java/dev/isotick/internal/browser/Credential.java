package dev.isotick.internal.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** What a page shows the server's admit handler. The tab keeps it, so the lobby and the game's page both have it. */
public final class Credential {
    private Credential() {}

    /** Returns the one that the address brought, or else the last that it did; or null. A frame has its own. */
    public static @Nullable String current(String frameSuffix) {
        String brought = takeFromAddress();
        if (brought != null) {
            Browser.remember("credential" + frameSuffix, brought, true);
        }
        String kept = Browser.recall("credential" + frameSuffix, true);
        return kept == null || kept.isEmpty() ? null : kept;
    }

    public static void drop(String frameSuffix) {
        Browser.remember("credential" + frameSuffix, "", true);
    }
    /** It comes after the #, which no server or log sees, and is taken out before the address can be shared. */
    @JSBody(script = """
            var credential = new URLSearchParams(location.hash.slice(1)).get('credential');
            if (credential !== null) history.replaceState(null, '', location.pathname + location.search);
            return credential;""")
    private static native @Nullable String takeFromAddress();
}
