package dev.isotick.physics;

import dev.isotick.internal.geometry.Convex;
import dev.isotick.internal.geometry.Outline;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * A form and what it is made of. It never changes: each option gives a new shape. Points are given as x and y in turn,
 * about the body's own position.
 */
public final class Shape {
    /** The most corners that one convex polygon has. */
    public static final int MAX_CORNERS = 32;

    static final int MAX_TAG = 0x7fff;
    private static final int MAX_PARTS = 1 << 20;

    /** Is shown the convex parts of a shape. */
    @FunctionalInterface
    public interface PartVisitor {
        /** A part is all that is within a radius of its corners: one for a circle, and two for a capsule or an edge. */
        void part(double[] corners, double radius, boolean sensor);
    }

    final Part[] parts;

    private Shape(List<Part> parts) {
        Require.within("the number of parts in a shape", parts.size(), MAX_PARTS);
        this.parts = parts.toArray(new Part[0]);
    }

    private Shape(Convex convex) {
        this(List.of(new Part(convex)));
    }

    /** Returns a circle. */
    public static Shape circle(float radius) {
        return new Shape(Convex.of(Require.positive("a circle's radius", radius), 0, 0));
    }

    /** Returns a box of a full width and height. */
    public static Shape box(float width, float height) {
        double x = Require.positive("a box's width", width) / 2.0;
        double y = Require.positive("a box's height", height) / 2.0;
        return new Shape(Convex.of(0, -x, -y, x, -y, x, y, -x, y));
    }

    /** Returns what fills such a box, with half circles for its shorter sides. */
    public static Shape capsule(float width, float height) {
        double x = Require.positive("a capsule's width", width) / 2.0;
        double y = Require.positive("a capsule's height", height) / 2.0;
        double radius = Math.min(x, y);
        return new Shape(
                x == y ? Convex.of(radius, 0, 0) : Convex.of(radius, radius - x, radius - y, x - radius, y - radius));
    }

    /** Returns a convex polygon, whose corners go either way round. */
    public static Shape polygon(float... corners) {
        Outline outline = Outline.of(points("a polygon", corners));
        Float2 dent = outline.dent();
        if (dent != null || outline.size() > MAX_CORNERS) {
            throw new IllegalArgumentException((dent != null
                            ? "a polygon must be convex, and this one is concave at " + Outline.text(dent)
                            : "a polygon has at most " + MAX_CORNERS + " corners, not " + outline.size())
                    + ": Shape.concave cuts it into parts");
        }
        return new Shape(outline.toConvex());
    }

    /** Returns all that an outline encloses, cut into convex polygons. The outline must not cross itself. */
    public static Shape concave(float... corners) {
        List<Part> parts = new ArrayList<>();
        for (Outline part : Outline.of(points("an outline", corners)).convexParts(MAX_CORNERS)) {
            parts.add(new Part(part.toConvex()));
        }
        return new Shape(parts);
    }

    /** Returns a line of thin edges, solid from both sides, along which things slide without snagging. It has no mass. */
    public static Shape chain(float... points) {
        return new Shape(Chains.edges(points("a chain", points)));
    }

    /** Returns a {@link #chain} that goes on from its last point to its first. */
    public static Shape loop(float... points) {
        List<Float2> closed = points("a loop", points);
        if (!closed.isEmpty()) {
            closed.add(closed.get(0));
        }
        return new Shape(Chains.edges(closed));
    }

    /** Returns several shapes as one. Each keeps its options. */
    public static Shape of(Shape... shapes) {
        List<Part> parts = new ArrayList<>();
        for (Shape shape : shapes) {
            Collections.addAll(parts, shape.parts);
        }
        return new Shape(parts);
    }

    /** Moves it. */
    public Shape at(float x, float y) {
        Require.finite("a shape's place", new Float2(x, y));
        return with(part -> part.convex = new Convex().shift(part.convex, x, y));
    }

    /** Turns it about the body's position. */
    public Shape turned(float radians) {
        double cos = Maths.cos((double) Require.finite("a shape's angle", radians));
        double sin = Maths.sin((double) radians);
        return with(part -> part.convex = new Convex().place(part.convex, 0, 0, cos, sin, 1));
    }

    /** Sets its mass for each square unit; 1 unless told. */
    public Shape density(float density) {
        Require.notNegative("a density", density);
        return with(part -> part.density = density);
    }

    /** Sets its friction; 0.6 unless told. Between two shapes it is the root of their product. */
    public Shape friction(float friction) {
        Require.notNegative("friction", friction);
        return with(part -> part.friction = friction);
    }

    /** Sets what share of its speed it keeps in a hit; 0 unless told. Between two shapes it is the greater. */
    public Shape bounce(float bounce) {
        Require.notNegative("a bounce", bounce);
        return with(part -> part.bounce = bounce);
    }

    /** Has it report what overlaps it, and stop nothing. It loses its density, and queries pass through it. */
    public Shape sensor() {
        return with(part -> {
            part.sensor = true;
            part.density = 0;
        });
    }

    /** Has a chain stop only what comes from its front. With y down, that is above an edge that runs to the right. */
    public Shape oneWay() {
        return with(part -> {
            if (!part.isEdge()) {
                throw new IllegalArgumentException("only a chain can be one-way: use Shape.chain for its top");
            }
            part.oneWay = true;
        });
    }

    /** Puts it in a collision layer from 0 to 31; 0 unless told. */
    public Shape layer(int layer) {
        Require.within("a layer", layer, Integer.SIZE - 1);
        return with(part -> part.layer = layer);
    }

    /** Has it pass through the shapes of a layer. */
    public Shape ignoring(int layer) {
        Require.within("a layer", layer, Integer.SIZE - 1);
        return with(part -> part.ignored |= 1 << layer);
    }

    /** Gives it a number up to 32,767, by which a collision or a hit tells it from the body's other shapes. */
    public Shape tag(int tag) {
        Require.within("a tag", tag, MAX_TAG);
        return with(part -> part.tag = tag);
    }

    /** Shows each of its convex parts to a visitor, as for drawing it. */
    public void forEachPart(PartVisitor visitor) {
        for (Part part : parts) {
            double[] corners = new double[part.convex.end / 2];
            for (int i = 0; i < corners.length; i++) {
                corners[i] = part.convex.corners[i / 2 * Convex.STRIDE + i % 2];
            }
            visitor.part(corners, part.convex.radius, part.sensor);
        }
    }

    private Shape with(Consumer<Part> change) {
        List<Part> changed = new ArrayList<>();
        for (Part part : parts) {
            Part copy = part.copy();
            change.accept(copy);
            changed.add(copy);
        }
        return new Shape(changed);
    }

    private static List<Float2> points(String what, float[] numbers) {
        if (numbers.length % 2 != 0) {
            throw new IllegalArgumentException(
                    what + " takes an x and a y for each point, and was given " + numbers.length + " numbers");
        }
        List<Float2> points = new ArrayList<>();
        for (int i = 0; i < numbers.length; i += 2) {
            points.add(Require.finite("each point of " + what, new Float2(numbers[i], numbers[i + 1])));
        }
        return points;
    }
}
