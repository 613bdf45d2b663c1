package dev.isotick.internal.bits;

import java.util.Arrays;

/**
 * Packs values into bytes, least significant bit first, growing as needed.
 *
 * <pre>
 * count(v)   Elias gamma of v + 1: n zeros, a one, then the n low bits. 0 takes 1 bit, 1 and 2 take 3.
 * signed(v)  count of the zigzag of v: 0, -1, 1, -2, ...
 * wide(v)    the zigzag's width w in 6 bits, then its w - 1 low bits. For values that are seldom small.
 * text(s)    count of code points, then each as a flag and 7 bits (ASCII) or 21 bits.
 * </pre>
 */
public final class BitWriter {
    /** Bytes that are kept beyond those written, so that a word can be read from any of them. */
    private static final int SLACK = 2;

    private byte[] bytes = new byte[64];
    private int position;

    /** Returns how many bits hold every unsigned value up to {@code max}. */
    public static int width(int max) {
        return 32 - Integer.numberOfLeadingZeros(max);
    }

    public BitWriter reset() {
        position = 0;
        return this;
    }

    /** Takes back all that was written after a bit position. */
    public void truncate(int bitLength) {
        position = bitLength;
        if ((position & 7) != 0) {
            bytes[position >> 3] &= (byte) ((1 << (position & 7)) - 1);
        }
    }

    /** Writes the {@code count} low bits of a value, 0 to 32 of them. */
    public BitWriter bits(int value, int count) {
        if (count > 24) {
            return bits(value, 16).bits(value >>> 16, count - 16);
        }
        int at = position >> 3;
        reserve(at + 4 + SLACK);
        int used = position & 7;
        int word = (bytes[at] & ((1 << used) - 1)) | ((value & ((1 << count) - 1)) << used);
        bytes[at] = (byte) word;
        bytes[at + 1] = (byte) (word >> 8);
        bytes[at + 2] = (byte) (word >> 16);
        bytes[at + 3] = (byte) (word >> 24);
        position += count;
        return this;
    }

    /** Writes one bit, and returns it so that the caller can branch as the reader will. */
    public boolean flag(boolean value) {
        bits(value ? 1 : 0, 1);
        return value;
    }

    /** Writes an unsigned value that is usually small. */
    public BitWriter count(int value) {
        int n = value == -1 ? 32 : width(value + 1) - 1;
        return n < 12
                ? bits((((value + 1) << 1) | 1) << n, 2 * n + 1)
                : bits(0, n).bits(1, 1).bits(value + 1, n);
    }

    /** Writes a signed value that is usually small. */
    public BitWriter signed(int value) {
        return count(zigzag(value));
    }

    /** Writes a signed value of any size. */
    public BitWriter wide(int value) {
        int zigzag = zigzag(value);
        int width = width(zigzag);
        return bits(width, 6).bits(zigzag, Math.max(0, width - 1));
    }

    public BitWriter text(String text) {
        int[] points = CodePoints.of(text);
        count(points.length);
        for (int point : points) {
            codePoint(point);
        }
        return this;
    }

    public void codePoint(int point) {
        bits(point, flag(point > 127) ? 21 : 7);
    }

    /** Pads with zeros to a whole byte, then copies bytes in. */
    public BitWriter bytes(byte[] source, int offset, int length) {
        int at = length();
        reserve(at + length + SLACK);
        System.arraycopy(source, offset, bytes, at, length);
        position = (at + length) << 3;
        return this;
    }

    /** Appends all that another writer holds, with no padding. */
    public void append(BitWriter other) {
        append(other, 0, other.position);
    }

    /** Appends what another writer holds between two bit positions. */
    public void append(BitWriter other, int from, int to) {
        byte[] source = other.bytes;
        for (int at = from; at < to; at += 16) {
            int first = at >> 3;
            int word = (source[first] & 255) | (source[first + 1] & 255) << 8 | source[first + 2] << 16;
            bits(word >> (at & 7), Math.min(16, to - at));
        }
    }

    public int bitLength() {
        return position;
    }

    /** Returns the length in whole bytes. */
    public int length() {
        return (position + 7) >> 3;
    }

    /** Returns the buffer itself, which is good up to {@link #length} until the next write. */
    public byte[] buffer() {
        return bytes;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes, length());
    }

    private static int zigzag(int value) {
        return (value << 1) ^ (value >> 31);
    }

    private void reserve(int length) {
        if (length > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(length, 2 * bytes.length));
        }
    }
}
