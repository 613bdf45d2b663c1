package dev.isotick.internal.replay;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Int8Array;

/** What the viewer leaves on its frame, so that the game's page inside plays a recording and joins no room. */
@JSClass(transparent = true)
public abstract class ReplayHandoff implements JSObject {
    @JSFunctor
    interface Opened extends JSObject {
        void accept(ReplayControl control);
    }

    @JSFunctor
    interface Refused extends JSObject {
        void accept(String why);
    }

    /** Returns null unless this page is in the viewer's frame. */
    @JSBody(script = "try { return frameElement.isotickReplay || null; } catch (topLevelOrForeign) { return null; }")
    public static native @Nullable ReplayHandoff find();

    @JSBody(
            params = {"frame", "buffer", "opened", "refused"},
            script = "frame.isotickReplay = {buffer: buffer, opened: opened, refused: refused};")
    static native void leaveOn(HTMLElement frame, Int8Array buffer, Opened opened, Refused refused);

    @JSBody(script = "return new Int8Array(this.buffer);")
    public native Int8Array recording();

    public native void opened(ReplayControl control);

    public native void refused(String why);
}
