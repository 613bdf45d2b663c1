package dev.isotick.internal.audio;

import java.util.Arrays;

/** Makes a recording fit to be looped: an encoder pads its ends with silence, and a cut in mid-wave clicks. */
final class LoopSeam {
    private static final float SILENT = 0.002f;
    /** Silence that is longer than an encoder's is a rest, and stays. One that is shorter is a wave on its way through 0. */
    private static final double MAX_PADDING_SECONDS = 0.06;

    private static final double MIN_PADDING_SECONDS = 0.002;
    private static final double BLEND_SECONDS = 0.008;
    private static final int NEAR = 64;

    private LoopSeam() {}

    /** Returns each channel's samples, such that the first follows smoothly on the last. */
    static float[][] closed(float[][] channels, double rate) {
        int length = channels[0].length;
        int blend = (int) (BLEND_SECONDS * rate);
        int from = padding(channels, 0, 1, rate);
        int to = length - padding(channels, length - 1, -1, rate);
        if (to - from < 4 * blend || (from == 0 && to == length && isSmooth(channels))) {
            return channels;
        }
        float[][] loop = new float[channels.length][];
        for (int c = 0; c < channels.length; c++) {
            // The end fades out over the start as that fades in.
            loop[c] = Arrays.copyOfRange(channels[c], from, to - blend);
            for (int i = 0; i < blend; i++) {
                float share = (i + 0.5f) / blend;
                loop[c][i] = share * loop[c][i] + (1 - share) * channels[c][to - blend + i];
            }
        }
        return loop;
    }

    private static int padding(float[][] channels, int edge, int step, double rate) {
        int most = Math.min(channels[0].length, (int) (MAX_PADDING_SECONDS * rate));
        for (int count = 0; count < most; count++) {
            for (float[] samples : channels) {
                if (Math.abs(samples[edge + step * count]) > SILENT) {
                    return count < MIN_PADDING_SECONDS * rate ? 0 : count;
                }
            }
        }
        return 0;
    }

    /** Returns whether the step across the seam is no greater than those near it. */
    private static boolean isSmooth(float[][] channels) {
        for (float[] samples : channels) {
            int last = samples.length - 1;
            float usual = SILENT;
            for (int i = 4; i < NEAR; i++) {
                usual = Math.max(
                        usual,
                        Math.max(
                                Math.abs(samples[i + 1] - samples[i]),
                                Math.abs(samples[last - i] - samples[last - i - 1])));
            }
            if (Math.abs(samples[0] - samples[last]) > 1.5f * usual) {
                return false;
            }
        }
        return true;
    }
}
