package dev.isotick.physics;

import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.Store;

/**
 * Carries each contact's impulses from one step to the next, in the row of one of its bodies. A contact for which neither
 * has room starts from nothing, and is a little softer.
 *
 * <pre>
 * the other body's id; the two parts; for each of two points, its normal and its sliding impulse
 * </pre>
 */
final class ContactMemory {
    private static final int RECORD = 6;
    static final int CELLS = 7 * RECORD;

    private final Store store;
    private final Contacts contacts;

    ContactMemory(Store store, Contacts contacts) {
        this.store = store;
        this.contacts = contacts;
    }

    void recall() {
        int[] state = store.cells;
        double[] cells = contacts.cells;
        for (int i = 0; i < contacts.size(); i++) {
            Collider first = contacts.firsts.get(i);
            Collider second = contacts.seconds.get(i);
            int key = key(first, second);
            int record = find(second.body, first.body.id, key);
            record = record < 0 ? find(first.body, second.body.id, key) : record;
            for (int n = 0; record >= 0 && n < 2; n++) {
                int point = i * Contacts.STRIDE + Contacts.FIRST_POINT + n * Contacts.POINT;
                if (cells[point + Contacts.NORMAL_MASS] != 0) {
                    cells[point + Contacts.NORMAL_IMPULSE] = Numbers.toFloat(state[record + 2 + 2 * n]);
                    cells[point + Contacts.SLIDE_IMPULSE] = Numbers.toFloat(state[record + 3 + 2 * n]);
                }
            }
        }
    }

    /** Empties a body's list. The store must have been told of the change to its row. */
    void forget(RigidBody body) {
        int[] state = store.cells;
        for (int cell = body.contactsCell + state[body.contactsCell]; cell >= body.contactsCell; cell--) {
            state[cell] = 0;
        }
    }

    /** Follows {@link #forget}. The smaller body has fewer neighbours, so it is asked first. */
    void remember() {
        int[] state = store.cells;
        double[] cells = contacts.cells;
        for (int i = 0; i < contacts.size(); i++) {
            int point = i * Contacts.STRIDE + Contacts.FIRST_POINT;
            RigidBody a = contacts.firsts.get(i).body;
            RigidBody b = contacts.seconds.get(i).body;
            RigidBody holder = !hasRoom(b) || (hasRoom(a) && a.safeTravel() < b.safeTravel()) ? a : b;
            double load =
                    cells[point + Contacts.NORMAL_IMPULSE] + cells[point + Contacts.POINT + Contacts.NORMAL_IMPULSE];
            if (load == 0 || !hasRoom(holder)) {
                continue;
            }
            int record = holder.contactsCell + 1 + state[holder.contactsCell];
            state[holder.contactsCell] += RECORD;
            state[record] = holder == a ? b.id : a.id;
            state[record + 1] = key(contacts.firsts.get(i), contacts.seconds.get(i));
            for (int n = 0; n < 2; n++, point += Contacts.POINT) {
                state[record + 2 + 2 * n] = Numbers.toCell((float) cells[point + Contacts.NORMAL_IMPULSE]);
                state[record + 3 + 2 * n] = Numbers.toCell((float) cells[point + Contacts.SLIDE_IMPULSE]);
            }
        }
    }

    private boolean hasRoom(RigidBody body) {
        return body.type.dynamic && store.cells[body.contactsCell] + RECORD <= CELLS && store.authority.owns(body.slot);
    }

    private int find(RigidBody holder, int other, int key) {
        int[] state = store.cells;
        int first = holder.contactsCell + 1;
        int end = holder.type.dynamic ? first + state[holder.contactsCell] : first;
        for (int record = first; record + RECORD <= end; record += RECORD) {
            if (state[record] == other && state[record + 1] == key) {
                return record;
            }
        }
        return -1;
    }

    /** It is negative, so that a move to new rules never takes it for an id. */
    private static int key(Collider first, Collider second) {
        return ~(first.index << 15 | second.index);
    }
}
