package dev.isotick.physics;

import dev.isotick.internal.geometry.Box;
import dev.isotick.internal.geometry.Proximity;
import java.util.ArrayList;
import java.util.List;

/**
 * Stops a body that a step has taken too far for its contacts to see, where its path first meets something. It loses the
 * rest of that step's travel and none of its speed, and the next step finds the contact.
 */
final class Sweeps {
    private final BodyIndex index;
    private final Motion motion;
    private final Touches touches;
    private final Proximity proximity = new Proximity();
    private final TimeOfImpact impact;
    private final Box box = new Box();
    private final List<Collider> found = new ArrayList<>();

    Sweeps(BodyIndex index, Motion motion, Touches touches, Tuning tuning) {
        impact = new TimeOfImpact(motion, tuning);
        this.index = index;
        this.motion = motion;
        this.touches = touches;
    }

    void run() {
        double[] cells = motion.cells;
        for (int i = 0; i < motion.bodies.size(); i++) {
            RigidBody body = motion.bodies.get(i);
            double travel =
                    body.travel(cells[body.at + Motion.DX], cells[body.at + Motion.DY], cells[body.at + Motion.TURN]);
            if (!body.squeezed && travel <= body.safeTravel) {
                continue;
            }
            if (body.type.dynamic) {
                // What moves may carry it along, so what does not has the last word.
                stopShort(body, true);
                stopShort(body, false);
            }
            crossSensors(body);
        }
    }

    private void stopShort(RigidBody body, boolean ofWhatMoves) {
        double[] cells = motion.cells;
        double first = 1;
        RigidBody obstacle = null;
        for (int i = 0; i < body.form.shape().parts.length; i++) {
            Collider own = body.colliders.get(i);
            findAlongPath(own);
            for (int j = 0; j < found.size(); j++) {
                Collider other = found.get(j);
                boolean counts = other.body.type.dynamic
                        ? ofWhatMoves && (body.type.body.fast || other.body.type.body.fast)
                        : ofWhatMoves == (other.body.at != 0);
                double share = counts && own.canMeet(other) && own.blocks(other) ? impact.of(own, other) : 1;
                if (share < first) {
                    first = share;
                    obstacle = other.body;
                }
            }
        }
        if (obstacle == null) {
            return;
        }
        boolean bothStop = obstacle.type.body.fast && obstacle.at != 0;
        for (int cell = Motion.DX; cell <= Motion.TURN; cell++) {
            cells[obstacle.at + cell] *= bothStop ? first : 1;
            cells[body.at + cell] *= first;
            cells[body.at + cell] += bothStop || cell == Motion.TURN ? 0 : (1 - first) * cells[obstacle.at + cell];
        }
    }

    private void crossSensors(RigidBody body) {
        for (int i = 0; i < body.form.shape().parts.length; i++) {
            Collider own = body.colliders.get(i);
            findAlongPath(own);
            for (int j = 0; j < found.size(); j++) {
                Collider other = found.get(j);
                if (own.part.sensor != other.part.sensor && own.canMeet(other) && Touches.areHeard(own, other)) {
                    double x = motion.cells[body.at + Motion.DX] - motion.cells[other.body.at + Motion.DX];
                    double y = motion.cells[body.at + Motion.DY] - motion.cells[other.body.at + Motion.DY];
                    double share = proximity.cast(other.shape, own.shape, x, y);
                    if (share > 0 && share <= 1) {
                        touches.noteCrossing(other, own, proximity);
                    }
                }
            }
        }
    }

    private void findAlongPath(Collider own) {
        double[] cells = motion.cells;
        int at = own.body.at;
        box.around(own.shape, own.body.travel(0, 0, cells[at + Motion.TURN]));
        index.find(box, cells[at + Motion.DX], cells[at + Motion.DY], found);
    }
}
