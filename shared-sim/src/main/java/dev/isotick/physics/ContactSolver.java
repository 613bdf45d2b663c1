package dev.isotick.physics;

import static dev.isotick.physics.Contacts.APPROACH;
import static dev.isotick.physics.Contacts.BOUNCE;
import static dev.isotick.physics.Contacts.FIRST_POINT;
import static dev.isotick.physics.Contacts.FRICTION;
import static dev.isotick.physics.Contacts.GAP;
import static dev.isotick.physics.Contacts.NORMAL_IMPULSE;
import static dev.isotick.physics.Contacts.NORMAL_LEVER_A;
import static dev.isotick.physics.Contacts.NORMAL_LEVER_B;
import static dev.isotick.physics.Contacts.NORMAL_MASS;
import static dev.isotick.physics.Contacts.NORMAL_X;
import static dev.isotick.physics.Contacts.NORMAL_Y;
import static dev.isotick.physics.Contacts.POINT;
import static dev.isotick.physics.Contacts.PRESSED;
import static dev.isotick.physics.Contacts.SLIDE_IMPULSE;
import static dev.isotick.physics.Contacts.SLIDE_LEVER_A;
import static dev.isotick.physics.Contacts.SLIDE_LEVER_B;
import static dev.isotick.physics.Contacts.SLIDE_MASS;
import static dev.isotick.physics.Motion.DX;
import static dev.isotick.physics.Motion.DY;
import static dev.isotick.physics.Motion.INVERSE_INERTIA;
import static dev.isotick.physics.Motion.INVERSE_MASS;
import static dev.isotick.physics.Motion.SPIN;
import static dev.isotick.physics.Motion.TURN;
import static dev.isotick.physics.Motion.VELOCITY_X;
import static dev.isotick.physics.Motion.VELOCITY_Y;

import dev.isotick.internal.bits.IntList;

/**
 * Applies the impulses that keep bodies apart, one contact after another. Normals and levers stay as they were found, and a
 * point's gap follows from how far its bodies have gone since. This is most of a step's time.
 */
final class ContactSolver {
    /** An impact starts from nothing, so it takes a few rounds for a box that lands flat to stop on both corners. */
    private static final int IMPACT_ROUNDS = 4;

    private final Contacts contacts;
    private final Motion motion;
    private final Tuning tuning;
    private final IntList bouncing = new IntList();

    ContactSolver(Contacts contacts, Motion motion, Tuning tuning) {
        this.contacts = contacts;
        this.motion = motion;
        this.tuning = tuning;
    }

    /** Applies the impulses that the last substep ended with, which are nearly right for this one. */
    void warmStart() {
        double[] cells = contacts.cells;
        double[] bodies = motion.cells;
        int[] pairs = contacts.bodies.buffer();
        for (int i = 0, at = 0, end = 2 * contacts.size(); i < end; i += 2, at += Contacts.STRIDE) {
            double push = 0;
            double slide = 0;
            double torqueA = 0;
            double torqueB = 0;
            for (int point = at + FIRST_POINT; point < at + Contacts.STRIDE; point += POINT) {
                if (cells[point + NORMAL_MASS] != 0) {
                    double normal = cells[point + NORMAL_IMPULSE];
                    double along = cells[point + SLIDE_IMPULSE];
                    push += normal;
                    slide += along;
                    torqueA += normal * cells[point + NORMAL_LEVER_A] + along * cells[point + SLIDE_LEVER_A];
                    torqueB += normal * cells[point + NORMAL_LEVER_B] + along * cells[point + SLIDE_LEVER_B];
                }
            }
            double x = push * cells[at + NORMAL_X] - slide * cells[at + NORMAL_Y];
            double y = push * cells[at + NORMAL_Y] + slide * cells[at + NORMAL_X];
            int a = pairs[i];
            int b = pairs[i + 1];
            bodies[a + VELOCITY_X] -= bodies[a + INVERSE_MASS] * x;
            bodies[a + VELOCITY_Y] -= bodies[a + INVERSE_MASS] * y;
            bodies[a + SPIN] -= bodies[a + INVERSE_INERTIA] * torqueA;
            bodies[b + VELOCITY_X] += bodies[b + INVERSE_MASS] * x;
            bodies[b + VELOCITY_Y] += bodies[b + INVERSE_MASS] * y;
            bodies[b + SPIN] += bodies[b + INVERSE_INERTIA] * torqueB;
        }
    }

    /** Solves each contact. With {@code pushApart} it also mends overlaps; without, it takes back the speed that added. */
    void solve(boolean pushApart) {
        solve(0, contacts.size(), pushApart);
        for (int i = 0; i < IMPACT_ROUNDS * contacts.impacts.size(); i++) {
            int contact = contacts.impacts.get(i % contacts.impacts.size());
            solve(contact, contact + 1, pushApart);
        }
    }

    private void solve(int from, int to, boolean pushApart) {
        double[] cells = contacts.cells;
        double[] bodies = motion.cells;
        int[] pairs = contacts.bodies.buffer();
        Softness loose = pushApart ? tuning.contact : Softness.RIGID;
        Softness firm = pushApart ? tuning.firmContact : Softness.RIGID;
        double closingRate = tuning.speculative.rate();
        double maxPushSpeed = tuning.maxPushSpeed;
        for (int i = 2 * from, at = from * Contacts.STRIDE; i < 2 * to; i += 2, at += Contacts.STRIDE) {
            int a = pairs[i];
            int b = pairs[i + 1];
            double normalX = cells[at + NORMAL_X];
            double normalY = cells[at + NORMAL_Y];
            double massA = bodies[a + INVERSE_MASS];
            double massB = bodies[b + INVERSE_MASS];
            double inertiaA = bodies[a + INVERSE_INERTIA];
            double inertiaB = bodies[b + INVERSE_INERTIA];
            double spinA = bodies[a + SPIN];
            double spinB = bodies[b + SPIN];
            double relativeX = bodies[b + VELOCITY_X] - bodies[a + VELOCITY_X];
            double relativeY = bodies[b + VELOCITY_Y] - bodies[a + VELOCITY_Y];
            Softness softness = massA == 0 || massB == 0 ? firm : loose;

            double parting = relativeX * normalX + relativeY * normalY;
            double parted = (bodies[b + DX] - bodies[a + DX]) * normalX + (bodies[b + DY] - bodies[a + DY]) * normalY;
            double push = 0;
            for (int point = at + FIRST_POINT; point < at + Contacts.STRIDE; point += POINT) {
                double mass = cells[point + NORMAL_MASS];
                if (mass != 0) {
                    double leverA = cells[point + NORMAL_LEVER_A];
                    double leverB = cells[point + NORMAL_LEVER_B];
                    double before = cells[point + NORMAL_IMPULSE];
                    double gap = cells[point + GAP] + parted + bodies[b + TURN] * leverB - bodies[a + TURN] * leverA;
                    double speed = parting + (massA + massB) * push + spinB * leverB - spinA * leverA;
                    double impulse;
                    if (gap > 0) {
                        impulse = -mass * (speed + closingRate * gap);
                    } else {
                        double aim = -softness.rate() * gap;
                        impulse = mass * softness.gain() * ((aim > maxPushSpeed ? maxPushSpeed : aim) - speed)
                                - softness.leak() * before;
                    }
                    impulse = impulse < -before ? -before : impulse;
                    cells[point + NORMAL_IMPULSE] = before + impulse;
                    cells[point + PRESSED] += before + impulse;
                    push += impulse;
                    spinA -= inertiaA * leverA * impulse;
                    spinB += inertiaB * leverB * impulse;
                }
            }

            double sliding = relativeY * normalX - relativeX * normalY;
            double slide = 0;
            for (int point = at + FIRST_POINT; point < at + Contacts.STRIDE; point += POINT) {
                if (cells[point + NORMAL_MASS] != 0) {
                    double leverA = cells[point + SLIDE_LEVER_A];
                    double leverB = cells[point + SLIDE_LEVER_B];
                    double before = cells[point + SLIDE_IMPULSE];
                    double grip = cells[at + FRICTION] * cells[point + NORMAL_IMPULSE];
                    double speed = sliding + (massA + massB) * slide + spinB * leverB - spinA * leverA;
                    double total = before - cells[point + SLIDE_MASS] * speed;
                    total = total > grip ? grip : total < -grip ? -grip : total;
                    cells[point + SLIDE_IMPULSE] = total;
                    slide += total - before;
                    spinA -= inertiaA * leverA * (total - before);
                    spinB += inertiaB * leverB * (total - before);
                }
            }

            double x = push * normalX - slide * normalY;
            double y = push * normalY + slide * normalX;
            bodies[a + VELOCITY_X] -= massA * x;
            bodies[a + VELOCITY_Y] -= massA * y;
            bodies[a + SPIN] = spinA;
            bodies[b + VELOCITY_X] += massB * x;
            bodies[b + VELOCITY_Y] += massB * y;
            bodies[b + SPIN] = spinB;
        }
    }

    /** Sends back what the step has stopped, at its share of the speed that it came with. */
    void bounce() {
        double[] cells = contacts.cells;
        bouncing.clear();
        for (int i = 0; i < contacts.impacts.size(); i++) {
            int at = contacts.impacts.get(i) * Contacts.STRIDE;
            for (int point = at + FIRST_POINT; cells[at + BOUNCE] > 0 && point < at + Contacts.STRIDE; point += POINT) {
                if (cells[point + PRESSED] > 0 && cells[point + APPROACH] > tuning.hitSpeed) {
                    bouncing.add(point);
                }
            }
        }
        for (int i = 0; i < IMPACT_ROUNDS * bouncing.size(); i++) {
            bounce(bouncing.get(i % bouncing.size()));
        }
        // They part, so the next step has nothing to start from.
        for (int i = 0; i < bouncing.size(); i++) {
            cells[bouncing.get(i) + NORMAL_IMPULSE] = 0;
            cells[bouncing.get(i) + SLIDE_IMPULSE] = 0;
        }
    }

    private void bounce(int point) {
        double[] cells = contacts.cells;
        int contact = point / Contacts.STRIDE;
        int at = contact * Contacts.STRIDE;
        int a = contacts.bodies.get(2 * contact);
        int b = contacts.bodies.get(2 * contact + 1);
        double normalX = cells[at + NORMAL_X];
        double normalY = cells[at + NORMAL_Y];
        double speed = motion.speed(b, normalX, normalY, cells[point + NORMAL_LEVER_B])
                - motion.speed(a, normalX, normalY, cells[point + NORMAL_LEVER_A]);
        double approach = cells[point + APPROACH];
        double pull = motion.acceleration(a, normalX, normalY) - motion.acceleration(b, normalX, normalY);
        // It gained speed over the rest of the gap.
        double impact = Math.sqrt(Math.max(0, approach * approach + 2 * pull * cells[point + GAP]));
        double impulse = Math.max(
                -cells[point + NORMAL_IMPULSE], cells[point + NORMAL_MASS] * (cells[at + BOUNCE] * impact - speed));
        cells[point + NORMAL_IMPULSE] += impulse;
        motion.push(a, normalX, normalY, cells[point + NORMAL_LEVER_A], -impulse);
        motion.push(b, normalX, normalY, cells[point + NORMAL_LEVER_B], impulse);
    }
}
