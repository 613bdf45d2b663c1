package dev.isotick.internal.determinism;

/** When code runs. Both must be deterministic, and what is made in the first may not change in the second. */
enum Phase {
    /** Once, before tick 0: constructors, static initialisers and the readers of assets. */
    SET_UP,
    /** In a tick. */
    RULE
}
