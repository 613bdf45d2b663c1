package dev.isotick.level;

import dev.isotick.internal.json.Json;

/** A piece of the file, with the words by which its author knows it. */
record MapPart(String label, Json json) {
    /** Throws if the piece uses something that is not supported. */
    void refuse(boolean used, String what, String remedy) {
        if (used) {
            throw fault(what + ", which is not supported: " + remedy);
        }
    }

    IllegalArgumentException fault(String what) {
        return json.fault(label + " " + what);
    }

    /** Tiled 1.9 wrote an object's or tile's class as "class"; releases before and since write "type". */
    String type() {
        return json.text("class", json.text("type", ""));
    }
}
