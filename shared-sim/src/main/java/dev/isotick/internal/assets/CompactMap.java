package dev.isotick.internal.assets;

import dev.isotick.internal.bits.Hash;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The form in which a map is kept once it has been read: a heading, and then whole numbers, each in as few letters as will hold
 * it. The heading has a hash of the saved file's text, and all that follows it depends only on what the map holds.
 */
public final class CompactMap {
    private static final String MARK = "tile-map-1 ";
    private static final int BODY = MARK.length() + 9;
    /** The last digit of a number is one of the 32 characters from here, and any before it one of the 32 after those. */
    private static final char FIRST_DIGIT = '0';

    private CompactMap() {}

    public static boolean is(String text) {
        return text.startsWith(MARK) && text.length() >= BODY;
    }

    public static String body(String compact) {
        return compact.substring(BODY);
    }

    /** Returns what {@link GameAssets} would hash of the file as it was saved. */
    public static int sourceHash(String compact) {
        return Integer.parseInt(compact.substring(MARK.length(), MARK.length() + 4), 16) << 16
                | Integer.parseInt(compact.substring(MARK.length() + 4, BODY - 1), 16);
    }

    /** Writes one. */
    public static final class Writer {
        private final StringBuilder out = new StringBuilder();
        private final Map<String, Integer> texts = new HashMap<>();

        public Writer whole(int value) {
            int rest = (value << 1) ^ (value >> 31);
            for (; (rest >>> 5) != 0; rest >>>= 5) {
                out.append((char) (FIRST_DIGIT + 32 + (rest & 31)));
            }
            out.append((char) (FIRST_DIGIT + rest));
            return this;
        }

        public Writer flag(boolean value) {
            return whole(value ? 1 : 0);
        }

        public Writer text(String text) {
            if (isFirst(texts, text)) {
                whole(text.length());
                text.chars().forEach(this::whole);
            }
            return this;
        }

        /** Writes a value's number among those of its kind, and returns whether it is new, and so must be spelt out next. */
        public <T> boolean isFirst(Map<T, Integer> known, T value) {
            Integer earlier = known.putIfAbsent(value, known.size());
            whole(earlier == null ? known.size() - 1 : earlier);
            return earlier == null;
        }

        public String finish(String source) {
            return MARK + Hash.hex(Hash.add(0, source)) + " " + out;
        }
    }

    /** Reads one. */
    public static final class Reader {
        private final String in;
        private final List<String> texts = new ArrayList<>();
        private int at = BODY;

        public Reader(String compact) {
            in = compact;
        }

        public int whole() {
            int value = 0;
            for (int shift = 0; ; shift += 5) {
                int digit = at < in.length() ? in.charAt(at++) - FIRST_DIGIT : -1;
                if (digit < 0 || digit > 63 || shift > 30) {
                    throw new IllegalArgumentException("what the build made of it is damaged, or cut off");
                }
                value |= (digit & 31) << shift;
                if (digit < 32) {
                    return (value >>> 1) ^ -(value & 1);
                }
            }
        }

        public boolean flag() {
            return whole() != 0;
        }

        public String text() {
            return shared(texts, () -> {
                StringBuilder text = new StringBuilder();
                for (int left = whole(); left > 0; left--) {
                    text.append((char) whole());
                }
                return text.toString();
            });
        }

        public <T> List<T> list(Supplier<T> each) {
            List<T> all = new ArrayList<>();
            for (int left = whole(); left > 0; left--) {
                all.add(each.get());
            }
            return Collections.unmodifiableList(all);
        }

        /** Reads what {@link Writer#isFirst} wrote. */
        public <T> T shared(List<T> known, Supplier<T> spelt) {
            int index = whole();
            if (index == known.size()) {
                known.add(spelt.get());
            }
            return known.get(index);
        }
    }
}
