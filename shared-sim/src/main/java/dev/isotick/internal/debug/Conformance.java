package dev.isotick.internal.debug;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.match.Roster;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Quat;
import dev.isotick.math.Vec2;
import dev.isotick.math.Vec3;
import java.util.Arrays;
import java.util.List;

/** Results that must be the same on every platform, boiled down to hashes that a page and a JVM can compare. */
public final class Conformance {
    /** What {@link #math} covers, in the order of its results. */
    public static final List<String> MATH_PARTS = Arrays.asList("Fix", "Angle", "Vec2", "Vec3", "Quat", "Dice");

    private static final int[] EDGES = {0, 1, -1, Fix.ONE, -Fix.ONE, Fix.HALF, 0xffff, Fix.MAX, Fix.MIN, Fix.MIN + 1};

    private Conformance() {}

    /** Runs all of {@code dev.isotick.math} on edge cases and on numbers of every size. */
    public static int[] math(int seed, int rounds) {
        Dice dice = Dice.seeded(seed);
        int[] hashes = new int[MATH_PARTS.size()];
        for (int round = 0; round < rounds; round++) {
            int a = operand(dice);
            int b = operand(dice);
            int c = operand(dice);
            int d = operand(dice);
            fold(hashes, 0, Fix.of(a), Fix.ratio(a, b), Fix.mul(a, b), Fix.div(a, b), Fix.mulDiv(a, b, c), Fix.sqrt(a));
            fold(hashes, 0, Fix.floor(a), Fix.ceil(a), Fix.round(a), Fix.abs(a), Fix.clamp(a, b, c), Fix.lerp(a, b, c));
            fold(hashes, 1, Angle.sin(round), Angle.cos(a), Angle.of(a, b), Angle.degrees(a), Angle.wrap(a));
            fold(hashes, 1, Angle.between(a, b), Angle.toward(a, b, c));

            Vec2 p = new Vec2(a, b);
            Vec2 q = new Vec2(c, d);
            fold(hashes, 2, p.length(), p.distance(q), p.dot(q), p.cross(q), p.angle());
            for (Vec2 v :
                    new Vec2[] {p.plus(q), p.minus(q), p.times(c), p.normalised(), p.rotated(c), Vec2.polar(a, b)}) {
                fold(hashes, 2, v.x(), v.y());
            }

            Vec3 u = new Vec3(a, b, c);
            Vec3 w = new Vec3(d, operand(dice), operand(dice));
            Quat turn = Quat.about(u, d);
            fold(hashes, 3, u.length(), u.distance(w), u.dot(w));
            for (Vec3 v : new Vec3[] {u.plus(w), u.minus(w), u.times(d), u.cross(w), u.normalised(), turn.rotate(w)}) {
                fold(hashes, 3, v.x(), v.y(), v.z());
            }
            for (Quat r :
                    new Quat[] {turn, turn.inverse(), turn.times(Quat.about(w, a)), new Quat(a, b, c, d).normalised()
                    }) {
                fold(hashes, 4, r.x(), r.y(), r.z(), r.w());
            }
            fold(hashes, 5, dice.below(Math.max(1, a)), dice.between(Math.min(b, c), Math.max(b, c)), dice.fraction());
            fold(hashes, 5, dice.angle(), dice.chance(1, 3) ? 1 : 0);
        }
        return hashes;
    }

    /** Has the computer play a match in every seat. Returns the checksum of each tick that takes one, then the last. */
    public static int[] match(Game game, int seed, int ticks) {
        Dice entropy = Dice.seeded(seed);
        Settings settings = game.settings().toBuilder()
                .set(Setting.COMPUTERS, game.hasComputer() ? game.seats() : 0)
                .build();
        Roster roster = new Roster(game, settings.forGame(game), entropy::bits);
        Simulation simulation = new Simulation(game.rulebook(), 0);
        simulation.start(entropy::bits);
        Frame frame = new Frame(simulation.rules);
        int[] checksums = new int[ticks / ChecksumLog.EVERY_TICKS + 1];
        for (int tick = 1; tick <= ticks; tick++) {
            roster.openFrame(simulation, frame);
            roster.play(simulation, frame);
            simulation.step(frame);
            if (ChecksumLog.due(tick)) {
                checksums[tick / ChecksumLog.EVERY_TICKS - 1] = simulation.store.checksum();
            }
        }
        checksums[checksums.length - 1] = simulation.store.checksum();
        return checksums;
    }

    private static int operand(Dice dice) {
        return dice.chance(1, 8) ? EDGES[dice.below(EDGES.length)] : dice.bits() >> dice.below(32);
    }

    private static void fold(int[] hashes, int part, int... results) {
        for (int result : results) {
            hashes[part] = Hash.add(hashes[part], result);
        }
    }
}
