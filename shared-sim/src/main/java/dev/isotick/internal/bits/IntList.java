package dev.isotick.internal.bits;

import java.util.Arrays;

/** A growable list of ints that keeps its buffer when cleared. */
public final class IntList {
    private int[] values = new int[16];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        reserve(1);
        values[size++] = value;
    }

    public void add(int[] source, int offset, int length) {
        reserve(length);
        // Rows are short, and for those a loop beats TeaVM's arraycopy.
        int[] target = values;
        for (int i = 0, at = size; i < length; i++) {
            target[at + i] = source[offset + i];
        }
        size += length;
    }

    public void clear() {
        size = 0;
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    /** Returns the buffer itself, which is good up to {@link #size} until the list next grows. */
    public int[] buffer() {
        return values;
    }

    /** Sorts in place and without allocating: a Shell sort, which for a short list is an insertion sort. */
    public void sort() {
        int inOrder = 1;
        while (inOrder < size && values[inOrder - 1] <= values[inOrder]) {
            inOrder++;
        }
        if (inOrder >= size) {
            return;
        }
        int gap = 1;
        while (gap < size / 9) {
            gap = 3 * gap + 1;
        }
        for (; gap > 0; gap /= 3) {
            for (int i = gap; i < size; i++) {
                int value = values[i];
                int at = i;
                for (; at >= gap && values[at - gap] > value; at -= gap) {
                    values[at] = values[at - gap];
                }
                values[at] = value;
            }
        }
    }

    private void reserve(int more) {
        if (size + more > values.length) {
            values = Arrays.copyOf(values, Math.max(size + more, 2 * values.length));
        }
    }
}
