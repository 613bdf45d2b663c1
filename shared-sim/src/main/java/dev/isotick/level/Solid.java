package dev.isotick.level;

/** A collision shape: x and y of each point in turn, or for a circle its centre and then its radius. */
record Solid(boolean closed, int[] numbers) {
    static Solid read(MapDecoder map) {
        return new Solid(map.in.flag(), map.wholes());
    }

    boolean isCircle() {
        return numbers.length == 3;
    }
}
