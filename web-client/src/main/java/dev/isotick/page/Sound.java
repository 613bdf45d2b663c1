package dev.isotick.page;

import dev.isotick.internal.audio.Speaker;
import dev.isotick.internal.audio.VoiceNodes;
import dev.isotick.internal.files.Download;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A sound, synthesised or from {@link Page#sound} or {@link Page#music}. Browsers allow none before the player's first key, click
 * or touch: until then {@link #play} does nothing, and a loop waits.
 */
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

    /** One of the things that sound together. */
    private interface Part {
        void play(double volume, double pan);

        void addTo(VoiceNodes voice, boolean loops);
    }

    private record Tone(Wave wave, double fromHz, double toHz, double delaySeconds, double seconds) implements Part {
        @Override
        public void play(double volume, double pan) {
            Speaker.play(wave.type, fromHz, toHz, delaySeconds, seconds, volume, pan);
        }

        @Override
        public void addTo(VoiceNodes voice, boolean loops) {
            voice.addTone(wave.type, fromHz, toHz, delaySeconds, seconds, loops);
        }
    }

    private record Samples(Download file) implements Part {
        @Override
        public void play(double volume, double pan) {
            Speaker.play(file.content(), volume, pan);
        }

        @Override
        public void addTo(VoiceNodes voice, boolean loops) {
            voice.addSamples(file.content(), loops);
        }
    }

    private final List<Part> parts = new ArrayList<>();
    private boolean music;

    private Sound() {}

    /** Returns a sound that slides from one pitch to another as it fades. In a loop it does not fade, and stays at the second. */
    public static Sound of(Wave wave, double fromHz, double toHz, double seconds) {
        return new Sound().with(0, wave, fromHz, toHz, seconds);
    }

    static Sound of(Download file) {
        return new Sound().with(new Samples(file));
    }

    static Sound streamed(String name) {
        return asMusic((voice, loops) -> voice.addStream(name, loops));
    }

    /** Returns this sound with another voice, which starts after a delay. */
    public Sound with(double delaySeconds, Wave wave, double fromHz, double toHz, double seconds) {
        return with(new Tone(wave, fromHz, toHz, delaySeconds, seconds));
    }

    /** Returns this sound under {@link Volume#MUSIC}. */
    public Sound asMusic() {
        return asMusic(this::addTo);
    }

    /** Plays it at a volume from 0 to 1, and a place from -1, left, to 1, right. */
    public void play(double volume, double pan) {
        for (Part part : parts) {
            part.play(volume, pan);
        }
    }

    /** Plays it once, and returns the means to change or stop it. */
    public Voice start(double volume) {
        return voice(volume, false);
    }

    /** Plays it until it is stopped. One from {@link Page#sound} has no gap or click where it starts again. */
    public Voice loop(double volume) {
        return voice(volume, true);
    }

    private Voice voice(double volume, boolean loops) {
        Voice voice = new Voice(music, volume);
        addTo(voice.nodes, loops);
        return voice;
    }

    private void addTo(VoiceNodes voice, boolean loops) {
        for (Part part : parts) {
            part.addTo(voice, loops);
        }
    }

    private Sound with(Part part) {
        Sound sound = new Sound();
        sound.music = music;
        sound.parts.addAll(parts);
        sound.parts.add(part);
        return sound;
    }

    private static Sound asMusic(BiConsumer<VoiceNodes, Boolean> source) {
        Sound sound = new Sound();
        sound.music = true;
        sound.parts.add(new Part() {
            @Override
            public void play(double volume, double pan) {
                sound.start(volume).pan(pan);
            }

            @Override
            public void addTo(VoiceNodes voice, boolean loops) {
                source.accept(voice, loops);
            }
        });
        return sound;
    }
}
