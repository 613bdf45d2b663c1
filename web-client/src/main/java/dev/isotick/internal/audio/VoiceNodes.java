package dev.isotick.internal.audio;

import dev.isotick.internal.browser.JsObject;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;

/** The audio nodes of one sound that lasts: its sources, then its level, its distance and its place. Without sound it does nothing. */
public final class VoiceNodes {
    /** A change that is any quicker clicks. */
    public static final double QUICK_SECONDS = 0.02;

    private final @Nullable JsObject nodes;

    public VoiceNodes(boolean music, double volume) {
        JsObject output = Speaker.open();
        nodes = output == null ? null : create(output, music, volume);
        if (volume > 0) {
            fade(volume, 0.005);
        }
    }

    public static void setVolume(boolean ofMusic, double volume) {
        JsObject output = Speaker.open();
        if (output != null) {
            glide(output, output.get(ofMusic ? "music" : "effects").get("gain"), volume);
        }
    }

    /** A tone that loops stays at its second pitch. */
    public void addTone(String wave, double fromHz, double toHz, double delay, double seconds, boolean loops) {
        if (nodes != null) {
            tone(nodes, wave, Math.max(1, fromHz), Math.max(1, toHz), delay, seconds, loops);
        }
    }

    public void addSamples(JSObject decoded, boolean loops) {
        if (nodes != null) {
            JsObject buffer = (JsObject) decoded;
            if (loops && !buffer.has("closedLoop")) {
                buffer.put("closedLoop", closed(buffer));
            }
            samples(nodes, loops ? buffer.get("closedLoop") : buffer, loops);
        }
    }

    public void addStream(String name, boolean loops) {
        if (nodes != null) {
            stream(nodes, name, loops);
        }
    }

    public void fade(double volume, double seconds) {
        if (nodes != null) {
            ramp(nodes, volume, seconds);
        }
    }

    public void setPitch(double factor) {
        if (nodes != null) {
            retune(nodes, factor);
        }
    }

    public void setPlace(double nearness, double pan) {
        if (nodes != null) {
            glide(nodes, nodes.get("distance").get("gain"), nearness);
            glide(nodes, nodes.get("panner").get("pan"), pan);
        }
    }

    public void stopAfter(double seconds) {
        if (nodes != null) {
            stop(nodes, seconds);
        }
    }

    public boolean isOver() {
        return nodes == null || nodes.number("sounding") == 0;
    }

    private static JsObject closed(JsObject buffer) {
        float[][] channels = new float[(int) buffer.number("numberOfChannels")][];
        for (int i = 0; i < channels.length; i++) {
            channels[i] = channel(buffer, i).toJavaArray();
        }
        float[][] loop = LoopSeam.closed(channels, buffer.number("sampleRate"));
        JsObject copy = blankLike(buffer, loop[0].length);
        for (int i = 0; i < loop.length; i++) {
            channel(copy, i).set(Float32Array.fromJavaArray(loop[i]));
        }
        return copy;
    }

    @JSBody(
            params = {"buffer", "index"},
            script = "return buffer.getChannelData(index);")
    private static native Float32Array channel(JsObject buffer, int index);

    @JSBody(
            params = {"like", "length"},
            script =
                    "return new AudioBuffer({length: length, numberOfChannels: like.numberOfChannels, sampleRate: like.sampleRate});")
    private static native JsObject blankLike(JsObject like, int length);

    @JSBody(
            params = {"out", "music", "volume"},
            script = """
var audio = out.audio, level = audio.createGain(), distance = audio.createGain(), panner = audio.createStereoPanner();
level.gain.value = 0;
level.connect(distance).connect(panner).connect(music ? out.music : out.effects);
var voice = {audio: audio, noise: out.noise, level: level, distance: distance, panner: panner,
  sounding: 0, stops: [], tunes: [], ramp: [0, 0, 0, 0]};
voice.ended = function () { if (!--voice.sounding) panner.disconnect(); };
voice.add = function (source, tuned, start) {
  voice.sounding++;
  source.onended = voice.ended;
  source.start(start);
  voice.stops.push(function (at) { source.stop(at); });
  voice.tunes.push(function (factor) { tuned.detune.setTargetAtTime(1200 * Math.log2(factor), audio.currentTime, 0.01); });
};
return voice;""")
    private static native JsObject create(JsObject out, boolean music, double volume);

    @JSBody(
            params = {"voice", "wave", "fromHz", "toHz", "delay", "seconds", "loops"},
            script = """
var audio = voice.audio, start = audio.currentTime + delay, end = start + seconds, fade = audio.createGain();
var source = wave === 'noise' ? new AudioBufferSourceNode(audio, {buffer: voice.noise, loop: true}) : new OscillatorNode(audio, {type: wave});
var shaper = wave === 'noise' ? source.connect(audio.createBiquadFilter()) : source;
shaper.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
fade.gain.value = 0.3;
shaper.connect(fade).connect(voice.level);
voice.add(source, shaper, start);
if (!loops) {
  fade.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, end);
  source.stop(end);
}""")
    private static native void tone(
            JsObject voice, String wave, double fromHz, double toHz, double delay, double seconds, boolean loops);

    @JSBody(
            params = {"voice", "buffer", "loops"},
            script = """
var source = new AudioBufferSourceNode(voice.audio, {buffer: buffer, loop: loops});
source.connect(voice.level);
voice.add(source, source, 0);""")
    private static native void samples(JsObject voice, JsObject buffer, boolean loops);

    /** It plays, and so is fetched, only while the output runs. Safari starts it only from within a gesture. */
    @JSBody(
            params = {"voice", "name", "loops"},
            script = """
var audio = voice.audio, media = new Audio(), life = new AbortController(), until = {signal: life.signal};
var folder = new URL(document.querySelector('link[rel=modulepreload]').href);
Object.assign(media, {preload: 'none', loop: loops, preservesPitch: false, src: new URL(name.split('/').map(encodeURIComponent).join('/'), folder)});
audio.createMediaElementSource(media).connect(voice.level);
var follow = function () { if (audio.state === 'running') media.play()['catch'](function () {}); else media.pause(); };
var end = function () {
  if (life.signal.aborted) return;
  life.abort();
  media.removeAttribute('src');
  media.load();
  voice.ended();
};
audio.addEventListener('statechange', follow, until);
addEventListener('pointerup', follow, until);
media.addEventListener('ended', end, until);
media.addEventListener('error', function () {
  console.error("the music '" + name + "' is missing, could not be fetched, or is not a sound that this browser can read");
  end();
}, until);
voice.sounding++;
voice.stops.push(function (at) { setTimeout(end, 1000 * (at - audio.currentTime)); });
voice.tunes.push(function (factor) { media.playbackRate = factor; });
follow();""")
    private static native void stream(JsObject voice, String name, boolean loops);

    /** A parameter does not say where a ramp has got to until it is rendered, so the last ramp is kept. */
    @JSBody(
            params = {"voice", "volume", "seconds"},
            script = """
var now = voice.audio.currentTime, last = voice.ramp;
var level = now >= last[3] ? last[2] : last[0] + (last[2] - last[0]) * (now - last[1]) / (last[3] - last[1]);
voice.ramp = [level, now, volume, now + seconds];
voice.level.gain.cancelScheduledValues(now).setValueAtTime(level, now).linearRampToValueAtTime(volume, now + seconds);""")
    private static native void ramp(JsObject voice, double volume, double seconds);

    @JSBody(
            params = {"owner", "parameter", "value"},
            script = """
if (parameter.goal === undefined) parameter.value = value;
else if (parameter.goal !== value) parameter.cancelScheduledValues(owner.audio.currentTime).setTargetAtTime(value, owner.audio.currentTime, 0.01);
parameter.goal = value;""")
    private static native void glide(JsObject owner, JsObject parameter, double value);

    @JSBody(
            params = {"voice", "factor"},
            script = "voice.tunes.forEach(function (tune) { tune(factor); });")
    private static native void retune(JsObject voice, double factor);

    /** While the clock stands still nobody hears a fade, and it would be heard later. */
    @JSBody(
            params = {"voice", "seconds"},
            script = """
var at = voice.audio.currentTime + (voice.audio.state === 'running' ? seconds : 0);
voice.stops.forEach(function (stop) { stop(at); });""")
    private static native void stop(JsObject voice, double seconds);
}
