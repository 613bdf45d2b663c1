package dev.isotick.physics;

/**
 * How a constraint answers an error, as an implicit spring would, whatever the masses (Catto, "Soft Constraints", 2011).
 *
 * @param rate the speed that it aims at for each unit of error
 * @param gain the share that it applies of the impulse that would reach that speed
 * @param leak the share of its impulse so far that it takes back
 */
record Softness(double rate, double gain, double leak) {
    /** Stops an error from growing, and adds no speed to mend it. */
    static final Softness RIGID = new Softness(0, 1, 0);

    static Softness ofSpring(double hertz, double dampingRatio, double seconds) {
        double omega = 2 * Math.PI * hertz;
        double drag = 2 * dampingRatio + seconds * omega;
        double stiffness = seconds * omega * drag;
        return new Softness(omega / drag, stiffness / (1 + stiffness), 1 / (1 + stiffness));
    }
}
