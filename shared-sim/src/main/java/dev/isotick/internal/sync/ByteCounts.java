package dev.isotick.internal.sync;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What a room's outgoing bytes are spent on. It counts only while somebody keeps {@linkplain #read reading} it; at any
 * other time it costs its writers the test of a flag. It is not state, and a rewind does not touch it.
 */
public final class ByteCounts {
    private static final Function<Store, ByteCounts> KEY = ByteCounts::new;
    private static final int PAGE_MS = 1000;
    private static final int PAGES = 5;
    private static final int UNREAD_MS = 10_000;

    /** The kinds of thing that bytes go to. */
    public enum Use {
        COMPONENT,
        /** Which entity a row is, what it builds on, and removals. */
        ROW_HEADERS,
        EVENT,
        INPUTS,
        ACTION,
        CHECKSUMS,
        SNAPSHOTS,
        /** What was sent beyond all the above: packet headers, acks, clocks, messages and repeats. */
        REST
    }

    /** A client that bytes go to. */
    public interface Recipient {
        double bytesOut();

        /** Returns whether what is written for all reaches it. */
        boolean getsTicks();
    }

    /** One use. A component, event or action has a name, and the others have an empty one. */
    public record Account(Use use, String name) {}

    private static final class Page {
        final Map<Account, double[]> bits = new HashMap<>();
        double sentBytes;
        double lengthMs;
    }

    private final Layout layout;
    private final ArrayDeque<Page> pages = new ArrayDeque<>();
    private Page page = new Page();

    /** The bits of the open page that went to each field, by shape and then by cell. */
    private int[][] fieldBits = new int[0][];

    private Map<Recipient, Double> sentBefore = new HashMap<>();
    private boolean wanted;
    private boolean open;
    private int followers;
    private double nowMs;
    private double readMs;

    private ByteCounts(Store store) {
        layout = store.layout;
    }

    /** Returns the counts of the room whose world this is. */
    public static ByteCounts of(Store store) {
        return store.attachment(KEY);
    }

    public boolean isOpen() {
        return open;
    }

    /** Counts bits that go to one client. */
    public void add(Use use, String name, int bits) {
        if (open && bits > 0) {
            page.bits.computeIfAbsent(new Account(use, name), account -> new double[1])[0] += bits;
        }
    }

    /** Counts bits that are written once, and go to every client that follows the match. */
    public void addForAll(Use use, String name, int bits) {
        add(use, name, bits * followers);
    }

    /** Counts the bits of one cell of a row. It must be open. */
    public void addCell(RowShape shape, int cell, int bits) {
        fieldBits[shape.index][cell] += bits;
    }

    /** Keeps the books. The host calls it before each regular send. */
    public void beforeSend(List<? extends Recipient> peers, double timeMs) {
        double stepMs = timeMs - nowMs;
        nowMs = timeMs;
        if (wanted) {
            wanted = false;
            readMs = nowMs;
            if (!open) {
                begin();
                notePeers(peers);
                return;
            }
        }
        if (!open) {
            return;
        }
        page.sentBytes += notePeers(peers);
        page.lengthMs += stepMs;
        if (nowMs - readMs > UNREAD_MS) {
            open = false;
            pages.clear();
            sentBefore.clear();
        } else if (page.lengthMs >= PAGE_MS) {
            turnPage();
        }
    }

    /**
     * Returns the bytes a second that went to each account over the last five seconds, to all clients together, and has
     * it count for ten more. It is empty until it has counted for a second.
     */
    public Map<Account, Double> read() {
        wanted = true;
        double seconds = 0;
        for (Page each : pages) {
            seconds += each.lengthMs / 1000;
        }
        Map<Account, Double> rates = new HashMap<>();
        double rest = 0;
        for (Page each : pages) {
            rest += each.sentBytes / seconds;
            for (Map.Entry<Account, double[]> entry : each.bits.entrySet()) {
                double rate = entry.getValue()[0] / 8 / seconds;
                rates.merge(entry.getKey(), rate, Double::sum);
                rest -= rate;
            }
        }
        if (!pages.isEmpty()) {
            // A snapshot is counted when it is queued, which can be well before it is sent.
            rates.put(new Account(Use.REST, ""), Math.max(0, rest));
        }
        return rates;
    }

    private void begin() {
        open = true;
        page = new Page();
        fieldBits = new int[layout.shapes.size()][];
        for (RowShape shape : layout.shapes) {
            fieldBits[shape.index] = new int[shape.width];
        }
    }

    /** Returns how many bytes they have been sent since the last call. */
    private double notePeers(List<? extends Recipient> peers) {
        Map<Recipient, Double> sentNow = new HashMap<>();
        double bytes = 0;
        followers = 0;
        for (Recipient peer : peers) {
            sentNow.put(peer, peer.bytesOut());
            bytes += peer.bytesOut() - sentBefore.getOrDefault(peer, 0.0);
            followers += peer.getsTicks() ? 1 : 0;
        }
        sentBefore = sentNow;
        return bytes;
    }

    private void turnPage() {
        for (RowShape shape : layout.shapes) {
            int[] bits = fieldBits[shape.index];
            for (FieldInfo field : shape.fields) {
                for (int lane = 0; lane < field.lanes; lane++) {
                    add(Use.COMPONENT, field.component, bits[field.offsetIn(shape) + lane]);
                }
            }
            Arrays.fill(bits, 0);
        }
        pages.add(page);
        page = new Page();
        if (pages.size() > PAGES) {
            pages.remove();
        }
    }
}
