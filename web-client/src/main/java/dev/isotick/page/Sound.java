package dev.isotick.page;

import dev.isotick.internal.browser.Speaker;
import dev.isotick.internal.files.Download;
import java.util.ArrayList;
import java.util.List;

/** A short sound, synthesised or from {@link Page#sound}. Browsers allow none before the player's first key, click or touch, so those are skipped. */
public final class Sound {
    /** The timbre of a sound. */
    public enum Wave {
        /** Pure. */
        SINE("sine"),
        /** Soft. */
        TRIANGLE("triangle"),
        /** Hollow. */
        SQUARE("square"),
        /** Harsh. */
        SAW("sawtooth"),
        /** A hiss or rumble, with nothing above the pitch. */
        NOISE("noise");

        private final String type;

        Wave(String type) {
            this.type = type;
        }
    }

    private interface Voice {
        void play(double volume, double pan);
    }

    private final List<Voice> voices = new ArrayList<>();

    private Sound() {}

    /** Returns a sound that slides from one pitch to another as it fades. */
    public static Sound of(Wave wave, double fromHz, double toHz, double seconds) {
        return new Sound().with(0, wave, fromHz, toHz, seconds);
    }

    static Sound of(Download file) {
        Sound sound = new Sound();
        sound.voices.add((volume, pan) -> Speaker.play(file.content(), volume, pan));
        return sound;
    }

    /** Returns this sound with another voice, which starts after a delay. */
    public Sound with(double delaySeconds, Wave wave, double fromHz, double toHz, double seconds) {
        Sound sound = new Sound();
        sound.voices.addAll(voices);
        sound.voices.add((volume, pan) -> Speaker.play(wave.type, fromHz, toHz, delaySeconds, seconds, volume, pan));
        return sound;
    }

    /** Plays it at a volume from 0 to 1, and a place from -1, left, to 1, right. */
    public void play(double volume, double pan) {
        for (Voice voice : voices) {
            voice.play(volume, pan);
        }
    }
}
