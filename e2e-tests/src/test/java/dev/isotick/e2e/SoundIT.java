package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sound is rendered offline, through the page's own nodes, and judged by its samples. */
class SoundIT {
    /** {@code render} makes calls at their times, and gives the left and right samples of two seconds. */
    private static final String RENDER = """
const audio = new OfflineAudioContext(2, 96000, 48000);
const [pause, resume] = [audio.suspend.bind(audio), audio.resume.bind(audio)];
Object.defineProperties(audio, {state: {value: 'running'}, suspend: {value() {}}, resume: {value() {}}});
window.AudioContext = function () { return audio; };
window.render = async steps => {
  Object.entries(steps).forEach(([name, at]) => at ? pause(at).then(() => { calls[name](); resume(); }) : calls[name]());
  const buffer = await audio.startRendering();
  return JSON.stringify([0, 1].map(side => [...buffer.getChannelData(side)].map(sample => Math.round(sample * 1e5))));
};""";

    private static final int RATE = 48_000;

    @RegisterExtension
    static final Showroom SHOWROOM = new Showroom();

    @RegisterExtension
    final Site site = new Site();

    /** Each file is a quarter of a second, so the seam comes round six times. */
    @ParameterizedTest
    @ValueSource(strings = {"whole", "cut", "padded"})
    void aLoopHasNoGapOrClickAtItsSeam(String file) {
        int[] samples = render("{" + file + ": 0}")[0];
        double peak = peak(samples, 0.4, 2);
        double steepestOfTone = peak * 2 * Math.PI * 210 / RATE;

        assertThat(peak).isGreaterThan(1000);
        assertThat(IntStream.range(RATE * 4 / 10, samples.length)
                        .map(i -> Math.abs(samples[i] - samples[i - 1]))
                        .max()
                        .orElseThrow())
                .as("the greatest step")
                .isLessThan((int) (1.5 * steepestOfTone));
        for (double from = 0.4; from < 1.99; from += 0.0025) {
            assertThat(peak(samples, from, from + 0.005))
                    .as("the level at %.4f s", from)
                    .isGreaterThan(0.5 * peak);
        }
    }

    @Test
    void aLoopChangesItsPitchAndFadesToAStop() {
        int[] samples = render("{whole: 0, higher: 0.6, fade: 1.2}")[0];

        assertThat(hertz(samples, 0.1, 0.6)).isCloseTo(210, within(3.0));
        assertThat(hertz(samples, 0.7, 1.2)).isCloseTo(420, within(3.0));
        assertThat(peak(samples, 1.4, 1.41) / peak(samples, 1.1, 1.2)).isBetween(0.35, 0.7);
        assertThat(peak(samples, 1.65, 2)).isZero();
    }

    @Test
    void eachVolumeSilencesOnlyItsOwn() {
        int[] samples = render("{whole: 0, noMusic: 0.5, noEffects: 1}")[0];

        assertThat(peak(samples, 0.8, 1)).isCloseTo(peak(samples, 0.3, 0.5), within(0.05 * peak(samples, 0.3, 0.5)));
        assertThat(peak(samples, 1.3, 2)).isZero();
    }

    @Test
    void aSoundComesFromTheSideThatItsEntityIsOn() {
        int[][] sides = render("{follow: 0}");

        assertThat(peak(sides[0], 0.5, 2)).isGreaterThan(1000).isGreaterThan(4 * peak(sides[1], 0.5, 2));
    }

    private int[][] render(String steps) {
        Tab tab = site.tab(SHOWROOM.url(), device -> device).with(RENDER).play("?game=patched&offline");
        return Jar.JSON.convertValue(Jar.parse(tab.eval("render(" + steps + ")").asText()), int[][].class);
    }

    private static double peak(int[] samples, double from, double to) {
        return Arrays.stream(samples, (int) (from * RATE), (int) (to * RATE))
                .map(Math::abs)
                .max()
                .orElseThrow();
    }

    private static double hertz(int[] samples, double from, double to) {
        return IntStream.range((int) (from * RATE), (int) (to * RATE))
                        .filter(i -> samples[i - 1] < 0 && samples[i] >= 0)
                        .count()
                / (to - from);
    }
}
