package dev.isotick.game;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.math.Fix;
import java.util.ArrayList;
import java.util.List;

/**
 * How well things are sent at each distance: bands, each with a rate and a precision. No band is sent more often than
 * the room sends. A slower band is shown further in the past, so that it still moves smoothly.
 */
public final class Detail {
    /** Everything in scope at the full rate and precision. */
    public static final Detail FULL = band(100, 60, 1);

    /** Out to 50% of the radius 60 times a second; to 75%, 30; and the rest 10, and twice as coarse. */
    public static final Detail HIGH = band(50, 60, 1).then(75, 30, 1).then(100, 10, 2);

    /** Out to 30% of the radius 60 times a second; 50%, 30; 75%, 10 and twice as coarse; then 2, and four times. */
    public static final Detail MEDIUM =
            band(30, 60, 1).then(50, 30, 1).then(75, 10, 2).then(100, 2, 4);

    /** For crowds and thin links: out to 20, 40, 70 and 100%, at 20, 10, 5 and 1 a second, each twice as coarse. */
    public static final Detail LOW =
            band(20, 20, 1).then(40, 10, 2).then(70, 5, 4).then(100, 1, 8);

    /** With each reach in percent. */
    private final List<ScopeRule.Band> bands;

    private Detail(List<ScopeRule.Band> bands) {
        this.bands = bands;
    }

    /** Starts an author's own bands with the nearest; see {@link #then}. */
    public static Detail band(int percent, int perSecond, int coarser) {
        return new Detail(new ArrayList<>()).then(percent, perSecond, coarser);
    }

    /**
     * Returns these bands with one more outside them. The last must reach 100.
     *
     * @param percent how far it reaches, as a share of the scope's radius
     * @param perSecond how often it is sent, 1 to 60
     * @param coarser multiplies the step of each field that has a precision: 1, 2, 4, 8 or 16
     */
    public Detail then(int percent, int perSecond, int coarser) {
        int inner = bands.isEmpty() ? 0 : bands.get(bands.size() - 1).reach();
        require(
                percent > inner && percent <= 100,
                "a band must reach past " + inner + " percent and at most to 100, not to " + percent);
        require(perSecond >= 1 && perSecond <= 60, "a band's rate must be 1 to 60, not " + perSecond);
        require(
                coarser <= 16 && Integer.bitCount(coarser) == 1 && coarser > 0,
                "a band can be 1, 2, 4, 8 or 16 times coarser, not " + coarser);
        require(bands.size() < ScopeRule.MAX_BANDS, "there can be at most " + ScopeRule.MAX_BANDS + " bands");
        List<ScopeRule.Band> more = new ArrayList<>(bands);
        more.add(new ScopeRule.Band(percent, perSecond, BitWriter.width(coarser) - 1));
        return new Detail(more);
    }

    List<ScopeRule.Band> bands(int radius) {
        require(radius > 0, "a scope's radius must be positive, not " + radius);
        require(bands.get(bands.size() - 1).reach() == 100, "the last band must reach 100 percent");
        List<ScopeRule.Band> scaled = new ArrayList<>();
        for (ScopeRule.Band band : bands) {
            scaled.add(new ScopeRule.Band(Fix.mulDiv(radius, band.reach(), 100), band.perSecond(), band.coarserBits()));
        }
        return scaled;
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }
}
