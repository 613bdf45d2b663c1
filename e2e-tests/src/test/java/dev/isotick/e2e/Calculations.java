package dev.isotick.e2e;

import dev.isotick.game.Game;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.debug.Conformance;
import dev.isotick.math.Dice;
import dev.isotick.math.Float2;
import dev.isotick.math.Float3;
import dev.isotick.math.Maths;
import dev.isotick.math.Rotation;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;

/** Runs on the JVM and in each browser, and boils every result down to a hash. */
public final class Calculations {
    /** What is hashed after the expressions, in order. */
    static final List<String> OTHERS = List.of(
            "sin",
            "cos",
            "tan",
            "asin",
            "acos",
            "atan",
            "atan2",
            "hypot",
            "exp",
            "log",
            "pow",
            "vectors",
            "JBox2D's pyramid",
            "10,000 ticks of every shape and joint");

    private static final int OPERAND_SETS = 40;
    private static final int FUNCTION_ROUNDS = 4000;

    private static final double[] EDGES = {
        0,
        -0.0,
        1,
        -1,
        0.5,
        -0.5,
        1.5,
        2.5,
        -2.5,
        0.49999999999999994,
        0.49999997f,
        8388609,
        0x1p31,
        -0x1p31 - 1,
        0x1p52 + 1,
        0x1p63,
        -0x1p63,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.MAX_VALUE,
        Double.MIN_VALUE,
        -Double.MIN_NORMAL,
        Float.MAX_VALUE,
        -Float.MIN_VALUE,
        Float.MIN_NORMAL
    };

    /** One of the random methods, by its number. */
    public interface Expressions {
        long run(int n, int i, int j, long k, long l, float f, float g, double d, double e);
    }

    private final Dice dice = Dice.seeded(1);
    private final StringBuilder hashes = new StringBuilder();
    private int hash;

    private Calculations() {}

    /** Returns a hash for each expression, and then for each of {@link #OTHERS}, with spaces between. */
    public static String all(Game physics, Expressions expressions, int count) {
        Calculations run = new Calculations();
        run.expressions(expressions, count);
        run.functions();
        run.pyramid();
        for (int checksum : Conformance.match(physics, 1, 10_000)) {
            run.add(checksum);
        }
        run.finish();
        return run.hashes.toString().trim();
    }

    /** A NaN's sign is the processor's choice. */
    public static float signed(float value) {
        return Float.isNaN(value) ? 1 : value;
    }

    private void expressions(Expressions expressions, int count) {
        long[] wholes = new long[4 * OPERAND_SETS];
        double[] reals = new double[4 * OPERAND_SETS];
        for (int at = 0; at < wholes.length; at++) {
            wholes[at] = whole();
            reals[at] = real();
        }
        for (int n = 0; n < count; n++) {
            for (int at = 0; at < wholes.length; at += 4) {
                try {
                    add(expressions.run(
                            n,
                            (int) (wholes[at] >> 32),
                            (int) wholes[at + 1],
                            wholes[at + 2],
                            wholes[at + 3],
                            narrowed(reals[at]),
                            narrowed(reals[at + 1]),
                            reals[at + 2],
                            reals[at + 3]));
                } catch (ArithmeticException e) {
                    hash = Hash.add(hash, "threw");
                }
            }
            finish();
        }
    }

    private void functions() {
        function((x, y) -> Maths.sin(x), (x, y) -> Maths.sin((float) x));
        function((x, y) -> Maths.cos(x), (x, y) -> Maths.cos((float) x));
        function((x, y) -> Maths.tan(x), (x, y) -> Maths.tan((float) x));
        function((x, y) -> Maths.asin(x / 16), (x, y) -> Maths.asin((float) x));
        function((x, y) -> Maths.acos(x / 16), (x, y) -> Maths.acos((float) x));
        function((x, y) -> Maths.atan(x), (x, y) -> Maths.atan((float) x));
        function(Maths::atan2, (x, y) -> Maths.atan2((float) x, (float) y));
        function(Maths::hypot, (x, y) -> Maths.hypot((float) x, (float) y));
        function((x, y) -> Maths.exp(x * 40), (x, y) -> Maths.exp((float) x));
        function((x, y) -> Maths.log(x), (x, y) -> Maths.log((float) x));
        function(Maths::pow, (x, y) -> Maths.pow((float) x, (float) y));
        function(
                (x, y) -> new Float2((float) x, 3)
                        .rotated((float) y)
                        .capped(2)
                        .lerp(Float2.ZERO, 0.3f)
                        .radians(),
                (x, y) -> Rotation.about(new Float3(1, (float) x, 2), Maths.wrap((float) y))
                        .rotate(new Float3(3, 4, 5))
                        .x());
    }

    private void function(DoubleBinaryOperator ofDoubles, DoubleBinaryOperator ofFloats) {
        for (int round = 0; round < FUNCTION_ROUNDS; round++) {
            add(Double.doubleToLongBits(ofDoubles.applyAsDouble(real(), real())));
            add(Double.doubleToLongBits(ofFloats.applyAsDouble(real(), real())));
        }
        finish();
    }

    /** 55 boxes fall onto the ground and one another, a ball knocks them over, and 600 steps are taken in all. */
    private void pyramid() {
        org.jbox2d.dynamics.World world = new org.jbox2d.dynamics.World(new org.jbox2d.common.Vec2(0, -10));
        body(world, box(40, 1), 0, -1).setType(BodyType.STATIC);
        for (int row = 0; row < 10; row++) {
            for (int column = row; column < 10; column++) {
                body(world, box(0.5f, 0.5f), 1.125f * column - 0.5625f * row, 0.75f + 1.25f * row);
            }
        }
        CircleShape ball = new CircleShape();
        ball.setRadius(1.5f);
        body(world, ball, -30, 3).setLinearVelocity(new org.jbox2d.common.Vec2(25, 4));
        for (int step = 0; step < 600; step++) {
            world.step(1f / 60, 8, 3);
        }
        for (Body body = world.getBodyList(); body != null; body = body.getNext()) {
            for (float value :
                    new float[] {body.getPosition().x, body.getPosition().y, body.getAngle(), body.getAngularVelocity()
                    }) {
                add(Double.doubleToLongBits(value));
            }
        }
        finish();
    }

    private static PolygonShape box(float halfWidth, float halfHeight) {
        PolygonShape box = new PolygonShape();
        box.setAsBox(halfWidth, halfHeight);
        return box;
    }

    private static Body body(
            org.jbox2d.dynamics.World world, org.jbox2d.collision.shapes.Shape shape, float x, float y) {
        BodyDef definition = new BodyDef();
        definition.type = BodyType.DYNAMIC;
        definition.position.set(x, y);
        Body body = world.createBody(definition);
        body.createFixture(shape, 5);
        return body;
    }

    private long whole() {
        long bits = ((long) dice.bits() << 32) ^ dice.bits();
        return dice.chance(1, 5) ? (long) EDGES[dice.below(EDGES.length)] : bits >> dice.below(64);
    }

    private double real() {
        long bits = ((long) dice.bits() << 32) ^ dice.bits();
        return switch (dice.below(5)) {
            case 0 -> EDGES[dice.below(EDGES.length)];
            case 1 -> Double.longBitsToDouble(bits);
            default -> (bits >> 11) * 0x1p-48;
        };
    }

    /** Through its bits, so that it is a true float even where a cast does not make one. */
    private static float narrowed(double value) {
        return Float.intBitsToFloat(Float.floatToIntBits((float) value));
    }

    private void add(long bits) {
        hash = Hash.add(Hash.add(hash, (int) bits), (int) (bits >> 32));
    }

    private void finish() {
        hashes.append(Hash.hex(hash)).append(' ');
        hash = 0;
    }
}
