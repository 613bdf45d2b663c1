package dev.isotick.page;

import dev.isotick.internal.audio.VoiceNodes;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;

/** One of the player's volumes, which the browser keeps. */
public final class Volume {
    /** Of every sound that is not music. */
    public static final Volume EFFECTS = new Volume("effects-volume", false);

    /** Of {@link Page#music} and {@link Sound#asMusic}. */
    public static final Volume MUSIC = new Volume("music-volume", true);

    private final String key;
    private final boolean music;
    private double level = 1;

    private Volume(String key, boolean music) {
        this.key = key;
        this.music = music;
        JsObject kept = JsObject.object().text("level", Browser.recall(key, false));
        if (kept.has("level")) {
            set(kept.number("level"));
        }
    }

    /** Returns it, from 0 to 1. */
    public double get() {
        return level;
    }

    /** Sets it, from 0 to 1. */
    public void set(double share) {
        level = Voice.within(share, 0, 1);
        Browser.remember(key, JsObject.object().number("level", level).text("level"), false);
        VoiceNodes.setVolume(music, level);
    }
}
