package dev.isotick.internal.bits;

/** Bytes from a peer or a file break the format. Whoever took them in catches this; it goes no further. */
public final class Malformed extends RuntimeException {
    public Malformed(String what) {
        super(what);
    }
}
