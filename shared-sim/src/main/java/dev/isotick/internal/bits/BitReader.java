package dev.isotick.internal.bits;

/** Reads what {@link BitWriter} wrote. The bytes are untrusted: any read may throw {@link Malformed}, and only that. */
public final class BitReader {
    private byte[] bytes = new byte[0];
    private int position;
    private int limit;

    public static BitReader of(byte[] bytes) {
        return new BitReader().reset(bytes, 0, bytes.length);
    }

    public BitReader reset(byte[] source, int offset, int length) {
        bytes = source;
        position = offset << 3;
        limit = (offset + length) << 3;
        return this;
    }

    public int bits(int count) {
        if (count > limit - position) {
            throw new Malformed("the data ends early");
        }
        int value = 0;
        for (int got = 0; got < count; ) {
            int used = position & 7;
            int take = Math.min(8 - used, count - got);
            value |= ((bytes[position >> 3] >> used) & ((1 << take) - 1)) << got;
            got += take;
            position += take;
        }
        return value;
    }

    public boolean flag() {
        return bits(1) != 0;
    }

    /** Reads a count of any size, as unsigned. */
    public int count() {
        int n = 0;
        while (!flag()) {
            if (++n > 32) {
                throw new Malformed("a number has more than 32 bits");
            }
        }
        int low = bits(n);
        if (n == 32 && low != 0) {
            throw new Malformed("a number has more than 32 bits");
        }
        return n == 32 ? -1 : (1 << n) + low - 1;
    }

    /** Reads a count of at most {@code max}; {@code what} names it if it is not. */
    public int count(int max, String what) {
        return within(count(), 0, max, what);
    }

    public int signed() {
        return unzigzag(count());
    }

    public int wide() {
        int width = within(bits(6), 0, 32, "a number's width");
        return width == 0 ? 0 : unzigzag((1 << (width - 1)) | bits(width - 1));
    }

    public String text(int maxLength) {
        int[] points = new int[count(maxLength, "a text's length")];
        for (int i = 0; i < points.length; i++) {
            points[i] = codePoint();
        }
        return CodePoints.text(points, 0, points.length);
    }

    public int codePoint() {
        int point = bits(flag() ? 21 : 7);
        if (!CodePoints.valid(point)) {
            throw new Malformed("a text holds " + point + ", which is not a character");
        }
        return point;
    }

    /** Skips to a whole byte and past {@code length} more. Returns where they start in {@link #buffer}. */
    public int bytes(int length) {
        int at = (position + 7) >> 3;
        if (length < 0 || length > (limit >> 3) - at) {
            throw new Malformed("the data ends early");
        }
        position = (at + length) << 3;
        return at;
    }

    public byte[] buffer() {
        return bytes;
    }

    /** Returns how many whole bytes are unread. */
    public int remaining() {
        return (limit - position) >> 3;
    }

    /** Insists that only padding is left. */
    public void end() {
        if (remaining() > 0) {
            throw new Malformed(remaining() + " bytes follow the end of the data");
        }
    }

    /** Returns a value that was read, if it is in range. */
    public static int within(int value, int min, int max, String what) {
        if (value < min || value > max) {
            throw new Malformed(what + " is " + value + ", outside " + min + " to " + max);
        }
        return value;
    }

    private static int unzigzag(int value) {
        return (value >>> 1) ^ -(value & 1);
    }
}
