package dev.isotick.internal.determinism;

/**
 * All the objects of one type that one place makes.
 *
 * @param type a class's internal name, or an array's descriptor
 */
record Thing(Place origin, String type, Kind kind) {
    enum Kind {
        /** An instance of a class whose code is read. */
        AUTHORED,
        LAMBDA,
        /** An array, or an object of the JDK or the engine. All that is known of it is what was put in it. */
        OPAQUE,
        /** An opaque set or map that may be asked but not walked. */
        UNORDERED
    }

    /** Returns whether it was made before the match, and so outlives a tick. */
    boolean isShared() {
        return origin.phase() == Phase.SET_UP;
    }

    boolean isOpaque() {
        return kind == Kind.OPAQUE || kind == Kind.UNORDERED;
    }
}
