package dev.isotick.internal.determinism;

/** What rules may not do, and what to do instead. {@code docs/guide/determinism.md} lists the same. */
enum Hazard {
    INEXACT("differs from one machine to the next", "Use Maths.#"),
    NO_EQUIVALENT("differs from one machine to the next", "Use Maths.exp, Maths.log or Maths.pow"),
    FLOAT_TEXT("differs in a browser", "Use whole numbers in text, as from Math.round"),
    NAN_BITS("shows the bits of a NaN, which are the processor's choice", "Use floatToIntBits or doubleToLongBits"),
    SUMMING("adds in another way in a browser", "Use a loop"),
    MIXED("is 65,536 times too large", "Use Fix.toFloat, or a method that gives floats, such as Stick.direction"),
    RANDOM("is not drawn alike on every side", "Use world.random(), or world.secret() for what must stay hidden"),
    REVEALED(
            "is shown to every client in rollback, which a game runs in unless it chooses a mode",
            "Use setDefaults(Settings.builder().sync(Sync.STATE)), or name Sync.ROLLBACK there if clients may know"),
    CLOCK("reads a clock", "Use world.tick()"),
    THREAD("involves threads", "Use a system that does part of the work on each tick"),
    IO("is input or output", "Use an asset to read a file, and an Event or a Report to tell the outside"),
    MACHINE("depends on the machine", "Use an option, a profile or an asset"),
    REFLECTION("hides what is called", "Use a plain call"),
    HASH_ORDER("has another order in a browser", "Use LinkedHashMap, LinkedHashSet, TreeMap, TreeSet or a List"),
    COLLECTOR(
            "collects in hash order",
            "Use toCollection(LinkedHashSet::new), or the overload that takes LinkedHashMap::new"),
    TIES("breaks ties otherwise in a browser", "Use a TreeSet whose order has no ties, or a sorted List"),
    PARALLEL("runs in no fixed order", "Use stream()"),
    IDENTITY("differs from run to run", "Use an entity's id, an enum's ordinal() or name(), or the fields themselves"),
    TEXT("depends on the locale or the platform", "Use + to join text, Locale.ROOT for case, and textAsset for UTF-8"),
    CATCH("is not thrown in a browser as it is on the JVM", "Use a limit of your own"),
    STATIC(
            "is state outside the world, which is never rewound or sent",
            "Use a field of the world, such as global(integer(\"name\")), or make it final"),
    STATE(
            "is state outside the world, which rooms share and which is never rewound or sent",
            "Use a field of the world, such as global(integer(\"name\")), or an object that the rule itself makes"),
    UNKNOWN("is not known to behave alike in a browser", "Use plain Java, java.util and dev.isotick.math");

    private final String why;
    private final String instead;

    Hazard(String why, String instead) {
        this.why = why;
        this.instead = instead;
    }

    /** A {@code #} stands for the name of the method that was called. */
    String advise(String what) {
        return what + " " + why + ". " + instead.replace("#", what.substring(what.lastIndexOf('.') + 1)) + ".";
    }
}
