package dev.isotick.internal.wire;

/** Bytes in one run of an array: added at the end, and dropped from the start. */
final class ByteQueue {
    byte[] bytes = new byte[256];
    int start;
    int size;

    void add(byte[] source, int offset, int length) {
        reserve(length);
        System.arraycopy(source, offset, bytes, start + size, length);
        size += length;
    }

    void add(int value) {
        reserve(1);
        bytes[start + size++] = (byte) value;
    }

    void drop(int length) {
        start += length;
        size -= length;
    }

    private void reserve(int length) {
        if (start + size + length > bytes.length) {
            byte[] target = 2 * (size + length) > bytes.length ? new byte[2 * (size + length)] : bytes;
            System.arraycopy(bytes, start, target, 0, size);
            bytes = target;
            start = 0;
        }
    }
}
