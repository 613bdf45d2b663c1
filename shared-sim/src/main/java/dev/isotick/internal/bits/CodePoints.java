package dev.isotick.internal.bits;

import java.util.Arrays;

/** Text as Unicode scalar values. The JDK's charsets treat broken text differently under TeaVM, so none is used. */
public final class CodePoints {
    private static final int REPLACEMENT = 0xfffd;

    private CodePoints() {}

    /** Returns the code points of a text, with U+FFFD for each lone surrogate. */
    public static int[] of(String text) {
        int[] points = new int[text.length()];
        int count = 0;
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            points[count++] = valid(point) ? point : REPLACEMENT;
            i += Character.charCount(point);
        }
        return Arrays.copyOf(points, count);
    }

    public static String text(int[] points, int offset, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.appendCodePoint(points[offset + i]);
        }
        return text.toString();
    }

    /** Returns at most the first {@code count} code points of a text. */
    public static String cut(String text, int count) {
        int[] points = of(text);
        return text(points, 0, Math.min(count, points.length));
    }

    static boolean valid(int point) {
        return point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
    }
}
