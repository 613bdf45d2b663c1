package dev.isotick.internal.audio;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** The page's one audio output. It sounds from the player's first gesture, which is as soon as a browser allows. */
public final class Speaker {
    /** More voices than this in one frame are only noise, and cost a phone dearly. */
    private static final int MAX_VOICES_PER_FRAME = 8;

    private static @Nullable JsObject output;
    private static boolean muted;
    private static int voices;

    private Speaker() {}

    public static void openOnGesture() {
        for (String type : new String[] {"keydown", "pointerdown", "pointerup"}) {
            Browser.on(Window.current(), type, event -> {
                open();
                run();
            });
        }
        Browser.on(Window.current(), "visibilitychange", event -> run());
    }

    public static boolean isMuted() {
        return muted;
    }

    public static void setMuted(boolean isMuted) {
        muted = isMuted;
        run();
    }

    public static void beginFrame() {
        voices = 0;
    }

    public static void play(
            String wave, double fromHz, double toHz, double delay, double seconds, double volume, double pan) {
        if (output != null && hasVoice(volume)) {
            voice(
                    output,
                    wave,
                    Math.max(1, fromHz),
                    Math.max(1, toHz),
                    delay,
                    seconds,
                    Math.min(1, volume),
                    Math.max(-1, Math.min(1, pan)));
        }
    }

    public static void play(JSObject buffer, double volume, double pan) {
        if (output != null && hasVoice(volume)) {
            sample(output, buffer, Math.min(1, volume), Math.max(-1, Math.min(1, pan)));
        }
    }

    /** Returns the output, which may be silent as yet; or null in a browser that has no sound. */
    static @Nullable JsObject open() {
        if (output == null) {
            output = create();
            run();
        }
        return output;
    }

    private static boolean hasVoice(double volume) {
        return !muted && volume > 0.01 && voices++ < MAX_VOICES_PER_FRAME;
    }

    /** Its clock stops while it is muted or out of sight, and with it every loop. */
    private static void run() {
        if (output != null) {
            setRunning(output, !muted && !Browser.isHidden());
        }
    }

    /** A browser writes a warning to the console each time that it is asked before a gesture. */
    @JSBody(
            params = {"out", "running"},
            script = """
            if (!running) out.audio.suspend();
            else if (!navigator.userActivation || navigator.userActivation.hasBeenActive) out.audio.resume();""")
    private static native void setRunning(JsObject out, boolean running);

    @JSBody(script = """
if (!window.AudioContext) return null;
var audio = new AudioContext(), noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
var samples = noise.getChannelData(0), limiter = audio.createDynamicsCompressor();
for (var i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
limiter.connect(audio.destination);
var out = {audio: audio, noise: noise, effects: audio.createGain(), music: audio.createGain()};
out.effects.connect(limiter);
out.music.connect(limiter);
return out;""")
    private static native @Nullable JsObject create();

    @JSBody(
            params = {"out", "buffer", "volume", "pan"},
            script = """
var audio = out.audio;
if (audio.state !== 'running') return;
var source = audio.createBufferSource(), level = audio.createGain(), panner = audio.createStereoPanner();
source.buffer = buffer;
level.gain.value = volume;
panner.pan.value = pan;
source.connect(level).connect(panner).connect(out.effects);
source.start();""")
    private static native void sample(JsObject out, JSObject buffer, double volume, double pan);

    @JSBody(
            params = {"out", "wave", "fromHz", "toHz", "delay", "seconds", "volume", "pan"},
            script = """
var audio = out.audio, start = audio.currentTime + delay, end = start + seconds, source, shaper;
if (audio.state !== 'running') return;
if (wave === 'noise') {
  source = audio.createBufferSource();
  source.buffer = out.noise;
  source.loop = true;
  shaper = source.connect(audio.createBiquadFilter());
} else {
  shaper = source = audio.createOscillator();
  source.type = wave;
}
shaper.frequency.setValueAtTime(fromHz, start);
shaper.frequency.exponentialRampToValueAtTime(toHz, end);
var fade = audio.createGain(), panner = audio.createStereoPanner();
fade.gain.setValueAtTime(0.3 * volume, start);
fade.gain.exponentialRampToValueAtTime(0.001, end);
panner.pan.value = pan;
shaper.connect(fade).connect(panner).connect(out.effects);
source.start(start);
source.stop(end);""")
    private static native void voice(
            JsObject out,
            String wave,
            double fromHz,
            double toHz,
            double delay,
            double seconds,
            double volume,
            double pan);
}
