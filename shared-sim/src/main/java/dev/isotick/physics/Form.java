package dev.isotick.physics;

import dev.isotick.internal.geometry.Area;
import dev.isotick.internal.geometry.Convex;
import dev.isotick.math.Maths;

/**
 * A body's shapes taken together, at a scale of 1.
 *
 * @param mass of a body that is not dynamic: none, at its own position
 * @param innerRadius of its thinnest part that is no edge
 * @param swing how far from the centre of mass its furthest corner is. A circle's only corner is its centre.
 */
record Form(Shape shape, Area mass, double innerRadius, double swing) {
    static Form of(String name, Shape shape, boolean dynamic) {
        Area mass = Area.NONE;
        double innerRadius = Double.MAX_VALUE;
        for (Part part : shape.parts) {
            if (dynamic && part.isEdge()) {
                throw new IllegalArgumentException(
                        "'" + name + "' is dynamic, and a chain has no inside: use Shape.concave, or Body.kinematic");
            }
            mass = dynamic ? mass.plus(Area.of(part.convex).times(part.density)) : mass;
            innerRadius = part.isEdge() ? innerRadius : Math.min(innerRadius, part.convex.innerRadius);
        }
        if (dynamic && mass.size() == 0) {
            throw new IllegalArgumentException(
                    "'" + name + "' is dynamic, and has no mass: give it a shape with a density above 0");
        }
        double swing = 0;
        for (Part part : shape.parts) {
            double[] corners = part.convex.corners;
            for (int at = 0; at < part.convex.end; at += Convex.STRIDE) {
                swing = Math.max(swing, Maths.hypot(corners[at] - mass.centreX(), corners[at + 1] - mass.centreY()));
            }
        }
        return new Form(shape, mass, innerRadius, swing);
    }
}
