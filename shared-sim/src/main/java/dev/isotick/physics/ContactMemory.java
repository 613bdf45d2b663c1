package dev.isotick.physics;

import dev.isotick.internal.bits.IntList;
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

    private static final int NO_LIST = -1;
    private static final int PLACE = 5;

    private final Store store;
    /** For each of the step's contacts: its key; then for each body that might keep it, that one's list and the other's id. */
    private final IntList places = new IntList();

    ContactMemory(Store store) {
        this.store = store;
    }

    void clear() {
        places.clear();
    }

    /** Gives the step's next contact the impulses that it ended the last step with. */
    void recall(Collider first, Collider second, double[] cells, int contact) {
        // The smaller body has fewer neighbours, so it is asked first.
        RigidBody smaller = first.body.safeTravel < second.body.safeTravel ? first.body : second.body;
        RigidBody larger = smaller == first.body ? second.body : first.body;
        // It is negative, so that a move to new rules never takes it for an id.
        int key = ~(((first.index << 15) ^ second.index) & Integer.MAX_VALUE);
        places.add(key);
        places.add(listOf(smaller));
        places.add(larger.id);
        places.add(listOf(larger));
        places.add(smaller.id);
        int record = find(listOf(smaller), larger.id, key);
        record = record < 0 ? find(listOf(larger), smaller.id, key) : record;
        for (int n = 0, point = contact + Contacts.FIRST_POINT; record >= 0 && n < 2; n++, point += Contacts.POINT) {
            if (cells[point + Contacts.NORMAL_MASS] != 0) {
                cells[point + Contacts.NORMAL_IMPULSE] = Numbers.toFloat(store.cells[record + 2 + 2 * n]);
                cells[point + Contacts.SLIDE_IMPULSE] = Numbers.toFloat(store.cells[record + 3 + 2 * n]);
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

    /** Follows {@link #forget} for every body of the step. */
    void remember(double[] cells) {
        int[] state = store.cells;
        for (int place = 0, contact = 0; place < places.size(); place += PLACE, contact += Contacts.STRIDE) {
            int point = contact + Contacts.FIRST_POINT;
            int holder = hasRoom(places.get(place + 1)) ? place + 1 : place + 3;
            int list = places.get(holder);
            double load =
                    cells[point + Contacts.NORMAL_IMPULSE] + cells[point + Contacts.POINT + Contacts.NORMAL_IMPULSE];
            if (load == 0 || !hasRoom(list)) {
                continue;
            }
            int record = list + 1 + state[list];
            state[list] += RECORD;
            state[record] = places.get(holder + 1);
            state[record + 1] = places.get(place);
            for (int n = 0; n < 2; n++, point += Contacts.POINT) {
                state[record + 2 + 2 * n] = Numbers.toCell((float) cells[point + Contacts.NORMAL_IMPULSE]);
                state[record + 3 + 2 * n] = Numbers.toCell((float) cells[point + Contacts.SLIDE_IMPULSE]);
            }
        }
    }

    private int listOf(RigidBody body) {
        return body.type.dynamic && store.authority.owns(body.slot) ? body.contactsCell : NO_LIST;
    }

    private boolean hasRoom(int list) {
        return list != NO_LIST && store.cells[list] + RECORD <= CELLS;
    }

    private int find(int list, int other, int key) {
        int[] state = store.cells;
        int end = list == NO_LIST ? 0 : list + 1 + state[list];
        for (int record = list + 1; record + RECORD <= end; record += RECORD) {
            if (state[record] == other && state[record + 1] == key) {
                return record;
            }
        }
        return -1;
    }
}
