package dev.isotick.physics;

/** The times and lengths that the step works with. Lengths follow the game's metre. */
final class Tuning {
    private static final int SUBSTEPS_PER_SECOND = 240;

    final double tickSeconds;
    final int substeps;
    final double substepSeconds;
    final double metre;

    /** A gap or an overlap that does not show. */
    final double slop;
    /** Shapes that are this near are in contact, even at rest. */
    final double margin;
    /** A slower approach is no hit, and does not bounce. */
    final double hitSpeed;

    final double maxSpeed;
    /** The fastest that shapes which overlap are pushed apart. */
    final double maxPushSpeed;

    final Softness contact;
    /** Against what cannot give way, a contact can be stiffer. */
    final Softness firmContact;

    final Softness joint;
    /** Lets a gap close within a substep, and no faster. */
    final Softness speculative;

    Tuning(int ticksPerSecond, double metre) {
        this.metre = metre;
        tickSeconds = 1.0 / ticksPerSecond;
        substeps = (SUBSTEPS_PER_SECOND + ticksPerSecond - 1) / ticksPerSecond;
        substepSeconds = tickSeconds / substeps;
        slop = 0.005 * metre;
        margin = 4 * slop;
        hitSpeed = metre;
        maxSpeed = 1000 * metre;
        maxPushSpeed = 3 * metre;
        contact = Softness.ofSpring(40, 5, substepSeconds);
        firmContact = Softness.ofSpring(60, 5, substepSeconds);
        joint = Softness.ofSpring(60, 2, substepSeconds);
        speculative = new Softness(1 / substepSeconds, 1, 0);
    }
}
