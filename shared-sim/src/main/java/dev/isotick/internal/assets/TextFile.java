package dev.isotick.internal.assets;

/** Decodes UTF-8 strictly, and by hand: the JDK's charsets differ under TeaVM, and would swell every bundle. */
public final class TextFile {
    private static final int BYTE_ORDER_MARK = 0xfeff;

    /** By the number of bytes that follow the first, the least code point that needs so many. */
    private static final int[] LEAST = {0, 0x80, 0x800, 0x10000};

    private TextFile() {}

    /** Returns the text without a byte-order mark, and with CRLF as LF. */
    public static String decode(byte[] bytes) {
        StringBuilder text = new StringBuilder(bytes.length);
        int line = 1;
        int at = 0;
        while (at < bytes.length) {
            boolean first = at == 0;
            int lead = bytes[at++] & 0xff;
            int more = lead < 0xc0 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
            boolean valid = lead < 0x80 || (more > 0 && lead < 0xf8);
            int point = more == 0 ? lead : lead & (0x3f >> more);
            for (int i = 0; valid && i < more; i++) {
                int next = at < bytes.length ? bytes[at++] : 0;
                valid = (next & 0xc0) == 0x80;
                point = (point << 6) | (next & 0x3f);
            }
            if (!valid || point < LEAST[more] || point > 0x10ffff || (point >= 0xd800 && point <= 0xdfff)) {
                throw new IllegalArgumentException("line " + line + " is not UTF-8: save the file in that encoding");
            }
            line += point == '\n' ? 1 : 0;
            boolean beforeLineFeed = point == '\r' && at < bytes.length && bytes[at] == '\n';
            if (!beforeLineFeed && !(first && point == BYTE_ORDER_MARK)) {
                text.appendCodePoint(point);
            }
        }
        return text.toString();
    }
}
