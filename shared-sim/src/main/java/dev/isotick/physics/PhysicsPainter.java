package dev.isotick.physics;

/** Is shown what the physics knows of a world, as for a debug view. Places are in the world's units. */
public interface PhysicsPainter {
    /** What a body is doing. */
    enum State {
        /** It is static, or the walls. */
        FIXED,
        /** Rules move it. */
        KINEMATIC,
        /** It is dynamic, and simulated. */
        AWAKE,
        /** It is dynamic, and at rest. */
        ASLEEP
    }

    /** Shows a body: its shape is scaled, turned, and then moved. */
    void body(int entity, Shape shape, double x, double y, double radians, double scale, State state);

    /** Shows a point at which two bodies touch, with its normal. */
    void contact(double x, double y, double normalX, double normalY);

    /** Shows a joint: x and y of the first body's centre, of its anchor, of the second's anchor, and of that one's centre. */
    void joint(double[] points);
}
